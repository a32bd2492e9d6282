#pragma once

#include "telemetry/Database.h"
#include "telemetry/Series.h"
#include "telemetry/SqlValue.h"

namespace feelbench {

/// In the order of the fields of Series.
inline constexpr std::string_view kSeriesColumns =
    "game, rulesVersion, preset, revision, player, playerValues, timeLimit";

/// What the run table holds for a run without a duration.
inline constexpr double kNoDuration = -1;

/// Gives a stored run what it lacks, and changes nothing that it has. The parameters are its uuid, series and
/// seed, which identify it, and then a person, tags, a date and a score. Any may be NULL.
inline constexpr const char* kCompleteRun = R"sql(
    UPDATE run SET person = coalesce(person, ?4), tags = coalesce(json_patch(?5, tags), tags, ?5),
                   startedAt = coalesce(startedAt, ?6), score = coalesce(score, ?7)
    WHERE id = iif(?1 IS NULL, (SELECT id FROM run WHERE uuid IS NULL AND series = ?2 AND seed = ?3),
                               (SELECT id FROM run WHERE uuid = ?1))
    AND (person IS NULL AND ?4 IS NOT NULL OR startedAt IS NULL AND ?6 IS NOT NULL
         OR score IS NULL AND ?7 IS NOT NULL
         OR tags IS NOT ?5 AND EXISTS (SELECT key FROM json_each(?5) EXCEPT SELECT key FROM json_each(tags))))sql";

/// For writing many runs at once. Their uuids go all over the index, so it has to stay in memory.
inline void enlargeCache(Database& database) {
    database.sql().exec("PRAGMA cache_size = -131072"); // KB
}

inline SqlValue sqlValueOf(const SQLite::Column& column) {
    if (column.isInteger())
        return column.getInt64();
    if (column.isFloat())
        return column.getDouble();
    if (column.isText())
        return column.getString();
    if (column.isNull())
        return {};
    const auto* bytes = static_cast<const std::uint8_t*>(column.getBlob());
    return SqlBlob(bytes, bytes + column.getBytes());
}

/// An empty optional is NULL.
template <class Value>
void bindValue(SQLite::Statement& statement, int index, const Value& value) {
    if constexpr (std::is_same_v<Value, std::monostate>)
        statement.bind(index);
    else if constexpr (std::is_same_v<Value, SqlBlob>)
        statement.bind(index, value.data(), static_cast<int>(value.size()));
    else if constexpr (std::is_same_v<Value, SqlValue>)
        std::visit([&](const auto& held) { bindValue(statement, index, held); }, value);
    else if constexpr (requires { value.has_value(); })
        value ? bindValue(statement, index, *value) : statement.bind(index);
    else
        statement.bind(index, value);
}

/// Resets a statement, and binds the arguments to its parameters in order.
template <class... Arguments>
SQLite::Statement& rebind(SQLite::Statement& statement, const Arguments&... arguments) {
    statement.reset();
    int index = 0;
    (bindValue(statement, ++index, arguments), ...);
    return statement;
}

/// Reads a query's rows in turn, and each row's columns from left to right. Its errors are `guarded`.
class SqlCursor {
public:
    template <class... Arguments>
    SqlCursor(Database& database, const std::string& sql, const Arguments&... arguments)
        : database_(database),
          statement_(database.guarded([&] { return SQLite::Statement(database.sql(), sql); })) {
        if constexpr (sizeof...(arguments) > 0)
            rebind(statement_, arguments...);
    }

    /// Moves to the next row, and returns whether there is one.
    bool next() {
        column_ = 0;
        return database_.guarded([this] { return statement_.executeStep(); });
    }

    SQLite::Column column() { return statement_.getColumn(column_++); }
    std::string text() { return column().getString(); }
    int integer() { return column().getInt(); }
    std::int64_t int64() { return column().getInt64(); }
    double real() { return column().getDouble(); }
    bool flag() { return integer() != 0; }

    /// From `kSeriesColumns`.
    Series series() { return {text(), integer(), text(), text(), text(), text(), real()}; }

private:
    Database& database_;
    SQLite::Statement statement_;
    int column_ = 0;
};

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

inline std::int64_t storeSeries(Database& database, const Series& series) {
    if (const auto id = findSeries(database, series))
        return *id;
    SQLite::Statement insert(database.sql(),
                             "INSERT INTO series (game, rulesVersion, preset, revision, player, "
                             "playerValues, timeLimit) VALUES (?, ?, ?, ?, ?, ?, ?)");
    bindSeries(insert, series).exec();
    return database.sql().getLastInsertRowid();
}

} // namespace feelbench
