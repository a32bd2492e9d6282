#include "app/core/workspace/AddedGames.h"

#include "app/core/link/LinkedGame.h"
#include "presets/PresetLibrary.h"
#include "simcore/base/InputError.h"
#include "simcore/files/FileLock.h"
#include "simcore/files/Files.h"
#include "telemetry/Database.h"
#include "telemetry/Games.h"

#include <algorithm>

namespace feelbench {
namespace {

std::filesystem::path fileOfGame(const Workspace& workspace, const std::string& id) {
    checkGameId(id);
    return workspace.addedGames() / (id + ".json");
}

} // namespace

GameList withGamesOf(const Workspace& workspace, std::vector<std::string>& problems) {
    std::vector<GameFile> games;
    for (const std::filesystem::path& file : jsonFilesIn(workspace.addedGames())) {
        try {
            games.push_back(readGameFile(file));
        } catch (const InputError& error) {
            problems.emplace_back(error.what());
        }
    }
    return withGames(workspace.games, std::move(games), [&workspace](const AddedGame& game) {
        return std::make_unique<link::LinkedGame>(game, Workspace{workspace.folder});
    });
}

std::optional<GameFile> readGame(const Workspace& workspace, const std::string& id) {
    const std::filesystem::path file = fileOfGame(workspace, id);
    std::error_code ignored;
    return std::filesystem::exists(file, ignored) ? std::optional(readGameFile(file)) : std::nullopt;
}

void updateGame(const Workspace& workspace, const GameFile& fresh,
                const std::function<void(GameFile&)>& change) {
    const std::filesystem::path file = fileOfGame(workspace, fresh.id);
    workspace.create();
    std::error_code saidWhenWriting;
    std::filesystem::create_directories(workspace.addedGames(), saidWhenWriting);
    const FileLock lock = FileLock::waitFor(workspace.addedGames());
    std::optional<GameFile> game = readGame(workspace, fresh.id);
    const std::string before = game ? formatGameFile(*game) : "";
    change(game ? *game : game.emplace(fresh));
    const std::string after = formatGameFile(*game);
    if (after == before)
        return;
    // Writing goes through a link, and somebody else's workspace may have one to anywhere.
    if (std::error_code ignored; std::filesystem::is_symlink(file, ignored))
        throw InputError(localised("{}: it is a link, so it is not written to", textOf(file)));
    writeFileAtomically(file, after);
}

void keepWhatLogsShowed(const Workspace& workspace, const GameFile& learnt) {
    updateGame(workspace, learnt, [&learnt](GameFile& game) {
        for (const Outcome& ending : learnt.endings)
            if (game.endings.size() < GameFile::kMaxEndings &&
                std::ranges::count(game.endings, ending.name, &Outcome::name) == 0)
                game.endings.push_back(ending);
        game.mapPlane = game.mapPlane ? game.mapPlane : learnt.mapPlane;
        game.hasSpeed = game.hasSpeed || learnt.hasSpeed;
    });
}

std::vector<GameFile> gamesOnlyIn(Database& database, GameList known) {
    std::vector<GameFile> games;
    for (const std::string& id : describedGames(database))
        if (gameWithId(known, id) == nullptr)
            games.push_back(
                parseGameFile(descriptionOf(database, id), localised("{}, game {}", database.name(), id)));
    return games;
}

} // namespace feelbench
