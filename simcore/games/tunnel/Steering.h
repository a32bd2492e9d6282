#pragma once

#include "simcore/games/tunnel/Tuning.h"
#include "simcore/physics/Math.h"
#include "simcore/run/Input.h"
#include "simcore/vehicle/KeyAxis.h"

namespace feelbench::tunnel {

/// From keys to the car's yaw.
struct Steering {
    float keyAxis = 0;   ///< -1 to 1, smoothed as Unity's Input.GetAxis does.
    float axis = 0;      ///< -1 to 1, from whichever device is in charge.
    float targetYaw = 0; ///< Whole degrees.
    float yaw = 0;       ///< Degrees, positive to the right.

    void step(const Tuning::Steering& tuning, Input input, float seconds) {
        const auto key = static_cast<float>(input.between(Button::Left, Button::Right));
        keyAxis = smoothedAxis(keyAxis, key, tuning, seconds);

        const float stick = std::max(static_cast<float>(input.stickX) / Input::kFullTilt, -1.0f);
        axis = std::abs(stick) > std::abs(keyAxis) ? stick : keyAxis;
        if (std::abs(axis) <= tuning.deadZone)
            axis = static_cast<float>(input.between(Button::PointerLeft, Button::PointerRight));

        targetYaw = static_cast<float>(static_cast<int>(tuning.maxYaw * axis));
        yaw = moveToward(yaw, targetYaw, tuning.yawSpeed * seconds);
    }
};

/// How fast the world rolls at a yaw in degrees, in radians a second.
inline float rollRateAt(const Tuning& tuning, float yaw) {
    const Tuning::Movement& movement = tuning.movement;
    const float scale = movement.scaleRollByColumns ? 36.0f / static_cast<float>(tuning.world.columns) : 1;
    // Past an eighth of a turn a step, there is no telling what the car went through on the way.
    const float fastest = 45 / tuning.rules.fixedStep;
    const float fullYaw = movement.rollByCarAngle ? tuning.steering.maxYaw : movement.rotationAngle;
    return radians(std::clamp(movement.rotateSpeed * yaw / fullYaw * scale, -fastest, fastest));
}

} // namespace feelbench::tunnel
