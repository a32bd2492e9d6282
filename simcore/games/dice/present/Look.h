#pragma once

#include "simcore/params/Binding.h"

namespace feelbench::dice {

/// How a throw looks and sounds. Look.cpp gives units and meanings.
struct Look {
    float pitch = 44;
    float distance = 1.75f;
    float fieldOfView = 50;
    float follow = 0.3f;
    float followRate = 4;

    Colour die = Colour::fromRgb(0xfdf8ec);
    Colour pips = Colour::fromRgb(0x1b1b24);
    Colour felt = Colour::fromRgb(0x1c8a58);
    Colour rail = Colour::fromRgb(0x8a5230);
    Colour background = Colour::fromRgb(0x141a26);
    float railHeight = 0.6f;

    int dust = 14;
    float dustLife = 0.7f;
    int historyLength = 8;
    float resultDelay = 0.8f;

    float volume = 0.8f;
    float loudestImpact = 9;
    float soundInterval = 0.1f;
};

void declareLook(Binding<Look>& b);

} // namespace feelbench::dice
