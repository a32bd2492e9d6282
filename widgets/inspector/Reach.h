#pragma once

#include <QString>

namespace feelbench {

/// Whether tuning a parameter can change the Unity project that the preset was imported from.
struct Reach {
    bool reaches = false;
    QString explanation;
    bool locked = false;
    bool isMarked = true;  ///< Not where nearly every value reaches.
    bool isGone = false;   ///< Its field has gone from the project.
    bool isHidden = false; ///< The user has unticked it.

    QString mark() const { return reaches ? QStringLiteral("◆") : QStringLiteral("◇"); }

    bool operator==(const Reach&) const = default;
};

} // namespace feelbench
