#pragma once

#include "app/core/csv/Dates.h"
#include "app/core/csv/Fields.h"
#include "app/core/csv/Numbers.h"
#include "simcore/games/Registry.h"

#include <map>

namespace feelbench::csv {

inline constexpr std::string_view kImportedPlayer = "imported";

/// What the user says about a file. Whatever is left empty is found from the file, or has a default.
struct ImportOptions {
    ColumnChoices columns;
    std::string player; ///< For rows that name none.
    std::string encoding;
    std::optional<DecimalMark> decimalMark;
    std::optional<DateOrder> dateOrder;
    GameList games = builtInGames();

    /// A row that names no game is of `game`, or else of its preset's game, or else of the first.
    const Game* game = nullptr;
    std::map<std::string, const Game*> gameByPreset; ///< By the name in lower case.
};

} // namespace feelbench::csv
