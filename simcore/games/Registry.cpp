#include "simcore/games/Registry.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/games/arena/ArenaGame.h"
#include "simcore/games/dice/DiceGame.h"
#include "simcore/games/stack/StackGame.h"
#include "simcore/games/tunnel/TunnelGame.h"

namespace feelbench {

GameList builtInGames() {
    static const auto games = std::to_array<const GameDescription*>({
        &tunnel::game(),
        &stack::game(),
        &dice::game(),
        &arena::game(),
    });
    return games;
}

const GameDescription* gameWithId(GameList games, std::string_view id) {
    for (const GameDescription* game : games)
        if (game->info().id == id)
            return game;
    return nullptr;
}

const GameDescription& findGame(GameList games, std::string_view id) {
    const auto idOf = [](const GameDescription* game) { return game->info().id; };
    for (const GameDescription* game : games)
        if (equalIgnoringCase(idOf(game), id))
            return *game;
    throw InputError(
        localised("there is no game {}; the games are: {}", inQuotes(id), joined(games, ", ", idOf)));
}

} // namespace feelbench
