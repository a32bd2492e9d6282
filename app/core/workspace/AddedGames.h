#pragma once

#include "app/core/workspace/Workspace.h"
#include "presets/games/AddedGame.h"

/// The descriptions of the user's own games, in a workspace and in a database.
namespace feelbench {

class Database;

/// The workspace's `games`, with those that its folder describes now. What cannot be read goes to `problems`.
GameList withGamesOf(const Workspace& workspace, std::vector<std::string>& problems);

/// As the file is now. Empty if there is none. Throws InputError.
std::optional<GameFile> readGame(const Workspace& workspace, const std::string& id);
/// Reads the file, lets `change` work on it, and saves it if it differs. `fresh` stands for one that is
/// missing.
void updateGame(const Workspace& workspace, const GameFile& fresh,
                const std::function<void(GameFile&)>& change);
/// Saves what a game's logs have shown of it: its endings, and where its runs end.
void keepWhatLogsShowed(const Workspace& workspace, const GameFile& learnt);

/// Those that a database describes, and that are not `known`. Throws InputError.
std::vector<GameFile> gamesOnlyIn(Database& database, GameList known);

} // namespace feelbench
