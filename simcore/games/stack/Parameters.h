#pragma once

#include "simcore/games/stack/Tuning.h"
#include "simcore/games/stack/present/Look.h"
#include "simcore/params/GameParameters.h"

namespace feelbench::stack {

inline constexpr auto parameters = &GameParameters<Tuning, Look>::declared;

} // namespace feelbench::stack
