#pragma once

#include "simcore/games/dice/Tuning.h"
#include "simcore/games/dice/present/Look.h"
#include "simcore/params/GameParameters.h"

namespace feelbench::dice {

inline constexpr auto parameters = &GameParameters<Tuning, Look>::declared;

} // namespace feelbench::dice
