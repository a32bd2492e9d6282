#pragma once

#include "simcore/params/Binding.h"

namespace feelbench::stack {

/// Everything that changes only the picture and the sound.
struct Look {
    struct Camera {
        float distance = 15; ///< m, level
        float height = 10;   ///< m above the top
        float angle = 45;    ///< degrees
        float fieldOfView = 50;
        float lookRate = 5;   ///< a second
        float followRate = 2; ///< a second
        float zoomStep = 3;   ///< degrees a notch
    };

    Camera camera;

    float colourStep = 0.1f;
    Colour background = Colour::fromRgb(0x35507a);
    int motes = 90;
    float moteSpeed = 0.5f; ///< m/s

    float fadeRate = 0.5f; ///< opacity a second
    float gravity = 14;    ///< m/s²
    float burstInterval = 0.05f;
    float burstSpeed = 6; ///< m/s
    float cardBlend = 0.1f;
    bool cardOnPause = true;
    float restartDelay = 2.5f;

    float effectsVolume = 0.8f;
    float musicVolume = 0.35f;
};

void declareLook(Binding<Look>& b);

} // namespace feelbench::stack
