#pragma once

#include "simcore/run/GameDescription.h"

#include <span>

namespace feelbench {

/// The games that a program knows. The first is the default.
using GameList = std::span<const GameDescription* const>;

GameList builtInGames();

/// Null if none has exactly that id.
const GameDescription* gameWithId(GameList games, std::string_view id);

/// Ignores letter case. Throws InputError, with the choices, if there is no such game.
const GameDescription& findGame(GameList games, std::string_view id);

} // namespace feelbench
