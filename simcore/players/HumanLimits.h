#pragma once

#include "simcore/params/Binding.h"

namespace feelbench {

/// What keeps a bot from playing perfectly, and its temperament. docs/bots.md gives the sources.
/// The defaults are the casual player's.
struct HumanLimits {
    float lookAhead = 2;         ///< s
    float positionError = 0.12f; ///< m, at 10 m and at rest
    float blurSpeed = 30;        ///< m/s at which that error has doubled

    float reactionTime = 0.288f;      ///< s
    float reactionSpread = 0.2f;      ///< standard deviation, as a share of it
    float correctionInterval = 0.25f; ///< s
    float lapseRate = 2;              ///< a minute
    float lapseLength = 0.8f;         ///< s

    float timingError = 0.045f;   ///< s
    float shortestPress = 0.065f; ///< s

    float greed = 0.35f;
    float caution = 0.3f; ///< m

    /// The standard deviation of where something seems to be, in metres.
    float errorAt(float distance, float speed) const {
        return positionError * distance / 10 * (1 + speed / blurSpeed);
    }
};

const Schema& playerSchema();
HumanLimits readLimits(const Values& values);

} // namespace feelbench
