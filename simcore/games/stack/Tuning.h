#pragma once

#include "simcore/params/Binding.h"

namespace feelbench::stack {

/// Everything that decides how a run goes. Lengths are in metres.
struct Tuning {
    float baseWidth = 5;
    float baseDepth = 5;
    float layerHeight = 0.5f;

    float speed = 8;     ///< m/s
    float speedGain = 0; ///< m/s a layer
    float startDistance = 10;
    float travel = 20;

    float tolerance = 0.1f;
    float fixedStep = 0.005f; ///< s
};

void declareTuning(Binding<Tuning>& b);

} // namespace feelbench::stack
