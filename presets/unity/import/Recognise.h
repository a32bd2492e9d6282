#pragma once

#include "simcore/run/GameDescription.h"
#include "simcore/unity/Reading.h"

namespace feelbench::unity {

/// Finds the components that play the game's roles, and the fields in them that its parameters name.
/// The values are as written: `GameMapping::interpret` comes next. The game must have a dialect.
Reading recognise(const Snapshot& scene, const GameDescription& game);

} // namespace feelbench::unity
