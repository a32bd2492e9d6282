#pragma once

#include "simcore/games/arena/Tuning.h"
#include "simcore/games/arena/present/Look.h"
#include "simcore/params/GameParameters.h"

namespace feelbench::arena {

inline constexpr auto parameters = &GameParameters<Tuning, Look>::declared;

} // namespace feelbench::arena
