#pragma once

#include "telemetry/Database.h"
#include "telemetry/Series.h"

namespace feelbench {

/// In the order of the fields of Series.
inline constexpr std::string_view kSeriesColumns =
    "game, rulesVersion, preset, revision, player, playerValues, timeLimit";

/// Resets a statement, and binds the arguments to its parameters in order.
template <class... Arguments>
SQLite::Statement& rebind(SQLite::Statement& statement, const Arguments&... arguments) {
    statement.reset();
    int index = 0;
    (statement.bind(++index, arguments), ...);
    return statement;
}

inline SQLite::Statement& bindSeries(SQLite::Statement& statement, const Series& series) {
    return rebind(statement, series.game, series.rulesVersion, series.preset, series.revision, series.player,
                  series.playerValues, series.timeLimit);
}

inline std::optional<std::int64_t> findSeries(Database& database, const Series& series) {
    SQLite::Statement find(database.sql(),
                           "SELECT id FROM series WHERE (game, rulesVersion, preset, revision, "
                           "player, playerValues, timeLimit) = (?, ?, ?, ?, ?, ?, ?)");
    if (!bindSeries(find, series).executeStep())
        return std::nullopt;
    return find.getColumn(0).getInt64();
}

} // namespace feelbench
