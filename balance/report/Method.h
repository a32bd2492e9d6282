#pragma once

#include "simcore/run/Game.h"

namespace feelbench {

/// How a report's figures on that game were worked out, a point at a time.
std::vector<std::string> methodFor(const GameInfo& game);

} // namespace feelbench
