#pragma once

#include "simcore/games/tunnel/Tuning.h"
#include "simcore/games/tunnel/present/Look.h"
#include "simcore/params/GameParameters.h"

namespace feelbench::tunnel {

inline constexpr auto parameters = &GameParameters<Tuning, Look>::declared;

} // namespace feelbench::tunnel
