#include "app/core/csv/GamesOfLogs.h"

#include "app/core/workspace/AddedGames.h"
#include "app/core/workspace/RecordedGames.h"
#include "telemetry/Database.h"

#include <algorithm>

namespace feelbench::csv {

ImportOptions withGamesFor(ImportOptions options, const GameChoice& choice, const Workspace& workspace,
                           const std::filesystem::path& database) {
    options.games = workspace.games;
    if (std::error_code ignored; std::filesystem::is_regular_file(database, ignored)) {
        Database recorded(database, Database::Access::Read);
        options.games = withGames(options.games, gamesOnlyIn(recorded, options.games));
    }
    if (choice.titleIfNew) {
        checkGameId(choice.id);
        if (gameWithId(options.games, choice.id) == nullptr)
            options.games =
                withGames(options.games,
                          {readGame(workspace, choice.id).value_or(GameFile{choice.id, *choice.titleIfNew})});
    }
    if (choice.id.empty())
        options.gameByPreset = gamesByPreset(database, {workspace.folder, options.games});
    else
        options.game = &findGame(options.games, choice.id);
    return options;
}

} // namespace feelbench::csv
