#include "simcore/games/Registry.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/games/arena/ArenaGame.h"
#include "simcore/games/dice/DiceGame.h"
#include "simcore/games/stack/StackGame.h"
#include "simcore/games/tunnel/TunnelGame.h"

#include <fmt/ranges.h>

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

const GameDescription& findGame(GameList games, std::string_view id) {
    std::vector<std::string> ids;
    for (const GameDescription* game : games) {
        if (equalIgnoringCase(game->info().id, id))
            return *game;
        ids.push_back(game->info().id);
    }
    throw InputError(localised("there is no game {}; the games are: {}", inQuotes(id),
                               fmt::to_string(fmt::join(ids, ", "))));
}

} // namespace feelbench
