#pragma once

#include "simcore/unity/Reading.h"

namespace feelbench::tunnel {

/// Takes the rules of the version of the game that the scene's field names and prefabs point to.
void assumeRules(unity::Reading& reading, const unity::Part& generator);

/// Runs the project's scripts, to put what they do in the place of what was assumed, and lists the
/// differences that remain.
void tryRules(unity::Reading& reading);

} // namespace feelbench::tunnel
