#pragma once

#include "simcore/games/stack/Tower.h"
#include "simcore/scene/Presenter.h"

/// What a designer can have drawn over the game.
namespace feelbench::stack {

/// A ruler along the block's path that says what a drop at each point would be.
void drawRules(const Tower& tower, Scene& scene);

/// The layers that the coming seconds add, and the block that misses.
void drawTrail(const Tower& tower, const Trail& trail, Scene& scene);

void drawGhost(const Tower& tower, const Tower& ghost, float blend, Scene& scene);

/// Where to draw the sliding block in a frame `blend` of the way through a step.
Slab shownBlock(const Tower& tower, float blend);

} // namespace feelbench::stack
