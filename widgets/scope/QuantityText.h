#pragma once

#include "simcore/base/Localised.h"
#include "simcore/run/Feel.h"
#include "widgets/Convert.h"

namespace feelbench {

/// The number that is shown for a value. It is never a negative zero.
inline double asShown(const Quantity& quantity, double value) {
    const double scale = std::pow(10, quantity.decimals);
    return std::round(value * scale) / scale + 0.0;
}

/// "−0.25 m", "12.0°".
inline QString withUnit(const Quantity& quantity, double value) {
    const QString number =
        QString::number(asShown(quantity, value), 'f', quantity.decimals).replace(u'-', u'−');
    const bool spaced = !quantity.unit.empty() && quantity.unit != "%" && !quantity.unit.starts_with("°");
    return number + (spaced ? QStringLiteral(" ") : QString()) + toQt(localised(quantity.unit));
}

} // namespace feelbench
