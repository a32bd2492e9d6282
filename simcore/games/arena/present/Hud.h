#pragma once

#include "simcore/games/arena/Round.h"
#include "simcore/scene/Scene.h"

namespace feelbench::arena {

/// Adds the score, the clock, the speed and the gear, and the standings once the round is over. `glow` is
/// the score's, from 0 to 1.
void presentHud(const Round& round, float glow, Scene& scene);

} // namespace feelbench::arena
