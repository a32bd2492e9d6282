#pragma once

#include "app/core/check/Requirement.h"

namespace feelbench {

/// A first target for the tuner, on the casual bot and the game's leading metric. Where that is survival, it
/// is 45 s. Other figures have no usual size, so it is a fifth below what the bot gets on the game's
/// defaults: near enough to reach, and far enough to take a change. That takes a few runs, once for each
/// game.
Requirement usualTarget(const GameDescription& game);

} // namespace feelbench
