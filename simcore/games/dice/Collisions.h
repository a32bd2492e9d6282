#pragma once

#include "simcore/games/dice/Touch.h"
#include "simcore/games/dice/Tuning.h"

namespace feelbench::dice {

/// Things touch when they are nearer than this share of a die's edge.
inline constexpr float kTouchMargin = 0.03f;

struct Box {
    Transform pose;
    Vec3 size;
};

/// The four walls, which stand round the table's edge.
std::array<Box, 4> fenceOf(const Tuning::Table& table);

/// Moves the dice out of whatever they have sunk into, and lists where they then touch.
/// Returns a distance that no die is nearer than to anything.
///
/// To a die inside the fence, the table and the walls are endlessly thick: no speed takes it through.
float collide(std::span<Die> dice, const Tuning& tuning, TouchList<Touch>& touches);

} // namespace feelbench::dice
