#include "app/core/sql/SqlGuide.h"

#include "app/core/sql/SqlResult.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"

#include <array>

namespace feelbench {
namespace {

struct Example {
    const char* title;
    const char* remark; ///< It goes above the query, as a comment.
    const char* sql;
};

constexpr std::array kExamples{
    Example{translatable("Latest runs"), translatable("Double-click a row to watch that run."),
            R"sql(SELECT id, preset, player, outcome,
       duration, score
FROM runs
ORDER BY id DESC
LIMIT 100)sql"},
    Example{translatable("How runs end"), "", R"sql(SELECT preset, revision, player, outcome,
       count(*) AS runs,
       round(avg(score), 1) AS meanScore
FROM runs
WHERE NOT edited
GROUP BY preset, revision, player, outcome)sql"},
    Example{translatable("Values that changed between revisions"), "",
            R"sql(SELECT preset, key, revision, value
FROM revisionValues
WHERE (game, preset, key) IN (
    SELECT game, preset, key
    FROM revisionValues
    GROUP BY game, preset, key
    HAVING min(value) <> max(value))
ORDER BY preset, key, value)sql"},
    Example{translatable("Events: choose runs to derive them for"),
            translatable("Events come from replaying runs. Choose\nsome here, then press \"Derive events\"."),
            R"sql(SELECT id, preset, player, duration, events
FROM runs LEFT JOIN derivedRuns ON run = id
ORDER BY id DESC
LIMIT 200)sql"},
    Example{translatable("Events: how many a minute"),
            translatable("Only runs whose events are derived count."), R"sql(WITH played AS (
    SELECT preset, revision, player,
           sum(duration) / 60 AS minutes
    FROM derivedRuns JOIN runs ON id = run
    GROUP BY preset, revision, player)
SELECT preset, revision, player, kind,
       round(count(*) / minutes, 2) AS perMinute
FROM events JOIN runs ON id = run
JOIN played USING (preset, revision, player)
GROUP BY preset, revision, player, kind)sql"},
    Example{translatable("Events: the last of each run that died"),
            translatable("Only runs whose events are derived count."),
            R"sql(SELECT run, outcome, kind, magnitude,
       duration - time AS secondsBefore
FROM derivedRuns JOIN events USING (run)
JOIN runs ON id = run
WHERE died AND number = events
ORDER BY secondsBefore)sql"},
};

std::string asComment(std::string_view text) {
    std::string comment;
    for (const char letter : text)
        comment += letter == '\n' ? "\n-- " : std::string(1, letter);
    return text.empty() ? "" : "-- " + comment + '\n';
}

std::vector<std::string> columnsOf(const std::filesystem::path& database, const std::string& table,
                                   const std::stop_token& stop) {
    std::vector<std::string> columns;
    try {
        ReadOnlyQuery query(database, "SELECT name FROM pragma_table_info(" + sqlLiteral(table) + ")", stop);
        while (query.step())
            columns.push_back(std::get<std::string>(query.value(0)));
    } catch (const InputError&) {
        return {}; // a view that someone added and then broke must not hide the rest
    }
    return columns;
}

} // namespace

std::vector<SqlTable> listTables(const std::filesystem::path& database, const std::stop_token& stop) {
    const SqlResult found = runQuery(
        database,
        "SELECT name, type FROM sqlite_schema WHERE type IN ('view', 'table') "
        "AND name NOT GLOB 'sqlite_*' ORDER BY type DESC, name NOT IN ('runs', 'tags'), name = 'tags', rowid",
        stop);
    std::vector<SqlTable> tables;
    for (const auto& row : found.rows) {
        const auto& name = std::get<std::string>(row[0]);
        tables.push_back({name, std::get<std::string>(row[1]) == "view", columnsOf(database, name, stop)});
    }
    return tables;
}

std::vector<SqlExample> sqlExamples() {
    std::vector<SqlExample> examples;
    examples.reserve(kExamples.size());
    for (const Example& example : kExamples)
        examples.push_back({localised(example.title), asComment(localised(example.remark)) + example.sql});
    return examples;
}

} // namespace feelbench
