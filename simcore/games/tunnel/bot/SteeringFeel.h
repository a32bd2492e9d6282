#pragma once

#include "simcore/games/tunnel/Steering.h"

namespace feelbench::tunnel {

/// Sideways motion, as a player pictures it.
struct Drift {
    float offset = 0; ///< In seconds at full lock: times the full sideways speed, it is metres.
    float lock = 0;   ///< -1 to 1.
};

/// A practised player's idea of how the car answers the keys: the lock ramps evenly to where the key
/// sends it. It is near the real steering but not the same, and knows nothing of the ground.
class SteeringFeel {
public:
    explicit SteeringFeel(const Tuning::Steering& steering) {
        const float yawing = steering.yawSpeed / steering.maxYaw;
        turnIn_ = std::min(steering.sensitivity, yawing);
        straighten_ = std::clamp(steering.returnSpeed, 0.01f, std::max(yawing, 0.01f));
        reverse_ = steering.snap ? yawing : turnIn_;
    }

    /// `key` is -1, 0 or 1.
    Drift after(Drift drift, float key, float seconds) const {
        if (key == 0)
            return ramp(drift, 0, straighten_, seconds);
        const float reversing = std::clamp(-key * drift.lock / reverse_, 0.0f, seconds);
        return ramp(ramp(drift, 0, reverse_, reversing), key, turnIn_, seconds - reversing);
    }

private:
    static Drift ramp(Drift drift, float target, float rate, float seconds) {
        const float change = std::clamp(target - drift.lock, -rate * seconds, rate * seconds);
        const float lock = drift.lock + change;
        // The area under the ramp is that under its end value, less a triangle.
        return {drift.offset + lock * seconds - change * std::abs(change) / (2 * rate), lock};
    }

    // In locks a second.
    float turnIn_;
    float straighten_;
    float reverse_;
};

} // namespace feelbench::tunnel
