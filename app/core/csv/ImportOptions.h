#pragma once

#include "app/core/csv/Dates.h"
#include "app/core/csv/Durations.h"
#include "app/core/csv/Fields.h"
#include "simcore/games/Registry.h"

#include <map>

namespace feelbench::csv {

inline constexpr std::string_view kImportedPlayer = "imported";

/// COLUMN=TEXT, or COLUMN!=TEXT.
struct Condition {
    std::string column;
    std::string text;
    bool isNegated = false;

    static std::optional<Condition> parse(std::string_view written) {
        const std::size_t equals = written.find('=');
        if (equals == std::string_view::npos)
            return std::nullopt;
        const bool isNegated = written.substr(0, equals).ends_with('!');
        return Condition{std::string(written.substr(0, equals - (isNegated ? 1 : 0))),
                         std::string(written.substr(equals + 1)), isNegated};
    }
};

/// What the user says about a file. Whatever is left empty is found from the file, or has a default.
struct ImportOptions {
    ColumnChoices columns;
    std::map<Field, std::string>
        values;                        ///< For every row, or for the empty cells of a column that is chosen.
    std::vector<std::string> dropped;  ///< Columns that are not to be stored.
    std::vector<Condition> conditions; ///< Which rows are runs.
    std::optional<TimeUnit> durationUnit;
    std::vector<std::string> diedWhen; ///< What `died`, or else `outcome`, holds for a death.
    std::vector<std::string> notDeaths;
    std::string player; ///< For rows that name none.
    std::string encoding;
    std::optional<DecimalMark> decimalMark;
    std::optional<DateOrder> dateOrder;
    GameList games = builtInGames();

    /// A row that names no game is of `game`, or else of its preset's game, or else of the first.
    const GameDescription* game = nullptr;
    std::map<std::string, const GameDescription*> gameByPreset; ///< By the folded name.
};

} // namespace feelbench::csv
