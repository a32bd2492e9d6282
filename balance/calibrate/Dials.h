#pragma once

#include "simcore/params/Values.h"

namespace feelbench::calibrate {

/// The directions in the player model that recorded runs can tell apart. All are 0 for the casual bot.
struct Dials {
    static constexpr Range kSkill{-3, 3};
    static constexpr Range kGreed{-3, 1.5};
    static constexpr Range kHaste{-2.5, 2.5};

    double skill = 0; ///< The novice is at −1 and the expert at 1.
    double greed = 0; ///< The log of a factor.
    double haste = 0; ///< From slow and exact to quick and sloppy. A fast preset asks for more of it.

    /// Each value in which the shipped bots differ changes by the same factor for each step of skill.
    Values player() const;

    bool operator==(const Dials&) const = default;
};

} // namespace feelbench::calibrate
