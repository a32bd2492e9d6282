#pragma once

#include "app/core/csv/ImportOptions.h"
#include "app/core/workspace/Workspace.h"

namespace feelbench::csv {

/// Which game the rows that name none are of. With neither, each is of its preset's game.
struct GameChoice {
    std::string id{};
    std::optional<std::string> titleIfNew{}; ///< With one, a game that is not known is made.
};

/// The options with the games that an import may meet: the workspace's, and those that the database
/// describes. Throws InputError.
ImportOptions withGamesFor(ImportOptions options, const GameChoice& choice, const Workspace& workspace,
                           const std::filesystem::path& database);

} // namespace feelbench::csv
