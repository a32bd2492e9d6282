#pragma once

#include "simcore/unity/Reading.h"

namespace feelbench::tunnel {

/// The first that a field refers to whose name starts so. Null if there is none, or it could not be read.
const unity::Object* prefabIn(const unity::Reading& reading, const unity::Part& generator,
                              std::string_view name);

/// Measures the body from its box colliders, and the wheels from where their colliders stand.
void readCarSizes(unity::Reading& reading, const unity::Part& car);

/// Measures the prefabs that the generator spawns.
void readItemSizes(unity::Reading& reading, const unity::Part& generator);

} // namespace feelbench::tunnel
