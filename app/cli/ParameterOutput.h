#pragma once

#include "app/cli/Output.h"
#include "presets/games/GameFile.h"

namespace feelbench::cli {

Json jsonOfParameters(const Schema& schema);
/// With each one's value in the project, and where that is.
Json jsonOfParameters(const GameFile& game);
Table tableOfParameters(const GameFile& game);

} // namespace feelbench::cli
