#pragma once

#include "simcore/params/Binding.h"

namespace feelbench::tunnel {

enum class CameraMode { Chase, Orbit };

/// Every value that changes only the picture or the sound. The simulation never sees this struct.
struct Look {
    struct Camera {
        CameraMode mode = CameraMode::Chase;
        float distance = 10;        ///< m
        float height = 3;           ///< m
        float lookAhead = 5;        ///< m
        float rotationDamping = 3;  ///< 1/s
        float heightDamping = 0.7f; ///< 1/s
        float startDamping = 0.1f;  ///< 1/s
        float fieldOfView = 55;     ///< °

        bool operator==(const Camera&) const = default;
    } camera;

    struct Motion {
        float landingShake = 0; ///< ° for each m/s of impact
        float crashShake = 0;   ///< °
        float shakeTime = 0.4f; ///< s
        float widening = 0;     ///< ° for each m/s over `widenFrom`
        float widenFrom = 10;   ///< m/s
    } motion;

    float wheelRotateSpeed = 360; ///< °/s
    float skidInterval = 0.12f;   ///< s
    float skidSize = 1;
    float fullSkidSlip = 0;   ///< m/s; 0 for marks that are all alike
    float grassRate = 40;     ///< blades a second from each rear wheel
    float shadowHeight = 0;   ///< m over the axis
    float burstSpeed = 6;     ///< m/s
    float reloadDelay = 0.6f; ///< s
    float musicVolume = 0.4f;
    float effectsVolume = 0.8f;

    float fogDistance = 112; ///< m
    Colour fog = Colour::fromRgb(0xd3ecfb);
    Colour grass = Colour::fromRgb(0x6fc04f);
    Colour car = Colour::fromRgb(0x2f7df0);
    Colour obstacle = Colour::fromRgb(0xf0483e);
    Colour gate = Colour::fromRgb(0xffcf33);
};

void declareLook(Binding<Look>& binding);

} // namespace feelbench::tunnel
