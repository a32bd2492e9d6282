#pragma once

#include "simcore/params/Binding.h"

namespace feelbench::arena {

/// Every value that changes only the picture or the sound. Look.cpp gives their keys, units and help.
struct Look {
    struct Camera {
        float distance = 10.5f;
        float height = 5;
        float lookAhead = 7;
        float damping = 5;
        float fieldOfView = 58;
        float widening = 0.35f;
        float hitShake = 0.025f;
    } camera;

    float skidAbove = 1.8f;
    bool pointers = true;
    float resultTime = 4;
    float engineVolume = 0.35f;
    float effectsVolume = 0.8f;

    Colour sky = Colour::fromRgb(0xbfe0f5);
    Colour ground = Colour::fromRgb(0xdcb57c);
    Colour grass = Colour::fromRgb(0x6fb04e);
    Colour car = Colour::fromRgb(0x1f6fe8);
};

void declareLook(Binding<Look>& binding);

} // namespace feelbench::arena
