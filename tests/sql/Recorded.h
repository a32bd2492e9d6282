#pragma once

#include "app/core/sql/SqlResult.h"
#include "telemetry/RunWriter.h"
#include "tests/support/Scratch.h"
#include "tests/support/Tunnel.h"

/// Databases with runs in them, and a look at them from outside.
namespace feelbench::test {

inline const std::string kEndlessQuery =
    "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) SELECT ";

/// Stores `count` runs of at most ten seconds, weaving or idle.
inline void recordRuns(const std::filesystem::path& file, const Changes& changes, int count, Seed first = 1,
                       bool weave = true) {
    const RunSetup setup(tunnel::game(), tunnelValues(changes), std::chrono::seconds(10));
    const auto series = std::make_shared<const Series>(Series::of(setup, "Mine", "weaver"));
    std::vector<PlayedRun> played;
    for (Seed seed = first; seed < first + count; ++seed) {
        Run run(setup, seed);
        while (!run.isOver())
            run.step(weave ? weaving(seed, run.steps()) : Input());
        played.push_back({series, run.record(), {}});
    }
    Database database(file, Database::Access::Write);
    storeRuns(database, played);
}

/// All cells of the answer, joined by "|".
inline QString ask(const std::filesystem::path& file, const std::string& sql) {
    const SQLite::Database database(file.string());
    SQLite::Statement query(database, sql);
    QStringList cells;
    while (query.executeStep())
        for (int column = 0; column < query.getColumnCount(); ++column)
            cells << query.getColumn(column).getText();
    return cells.join('|');
}

/// Throws at once if anything holds a lock.
inline void tell(const std::filesystem::path& file, const std::string& sql) {
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("PRAGMA foreign_keys = ON; " + sql);
}

} // namespace feelbench::test
