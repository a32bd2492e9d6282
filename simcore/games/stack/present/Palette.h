#pragma once

#include "simcore/base/Colour.h"
#include "simcore/run/Simulation.h"

namespace feelbench::stack {

/// The base is white. Each layer lowers one channel by `step`, a channel at a time, down to black. Then
/// they rise in the same way. Each of these sweeps takes the channels in an order of its own.
Colour colourOfLayer(int layer, float step, Seed seed);

} // namespace feelbench::stack
