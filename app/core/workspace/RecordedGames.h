#pragma once

#include "app/core/workspace/Workspace.h"

#include <filesystem>
#include <map>

namespace feelbench {

class Database;

/// Those that have runs of all these presets, in the order of `games`. A name may end in @REVISION.
std::vector<const GameDescription*> gamesWithRunsOf(std::span<const std::string> presets, Database& database,
                                                    GameList games);

/// The game of each shipped preset, of each that has runs in the database, if there is one yet, and of each
/// preset of an added game in the workspace. Names are `folded`.
std::map<std::string, const GameDescription*> gamesByPreset(const std::filesystem::path& database,
                                                            const Workspace& workspace);

} // namespace feelbench
