#pragma once

#include "simcore/unity/Reading.h"

namespace feelbench::tunnel {

/// Measures the body from its box colliders, and the wheels from where their colliders stand.
void readCarSizes(unity::Reading& reading, const unity::Part& car);

/// Measures the prefabs that the generator spawns.
void readItemSizes(unity::Reading& reading, const unity::Part& generator);

} // namespace feelbench::tunnel
