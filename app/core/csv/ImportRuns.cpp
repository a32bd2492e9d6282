#include "app/core/csv/ImportRuns.h"

#include "app/core/csv/RowIdentities.h"
#include "presets/Files.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "telemetry/Statements.h"

#include <fmt/format.h>

namespace feelbench::csv {
namespace fs = std::filesystem;
namespace {

RunFile readRunFile(const fs::path& file, const ImportOptions& options, std::stop_token stop) {
    const std::string bytes = readFileBytes(file, kMaxFileBytes);
    try {
        return {bytes, options, std::move(stop)};
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", textOf(file), error.what()));
    }
}

std::string reasonToRefuse(const Preview& preview) {
    if (preview.columnProblems.empty()) {
        const std::int64_t unlisted = preview.badRows - std::ssize(preview.rowProblems);
        std::vector lines{localised("{}, so nothing was imported", counted(preview.badRows, "bad row"))};
        lines.insert(lines.end(), preview.rowProblems.begin(), preview.rowProblems.end());
        if (unlisted > 0)
            lines.push_back(localised("and {} more", fmt::group_digits(unlisted)));
        return fmt::to_string(fmt::join(lines, "\n  "));
    }
    std::vector<std::string> headers;
    std::ranges::transform(preview.headers, std::back_inserter(headers), inQuotes);
    return localised("{}. The header, on line {}, has {}; choose among them with --column FIELD=HEADER",
                     fmt::to_string(fmt::join(preview.columnProblems, "; ")), preview.headerLine,
                     fmt::to_string(fmt::join(headers, ", ")));
}

class Inserter {
public:
    explicit Inserter(Database& database) : sql_(database.sql()) {}

    /// Returns false if the run is there already.
    bool insert(const ImportedRun& run, const std::string& uuid) {
        // Ask first: the run's preset may have been renamed since, and its old series must not come back.
        if (!uuid.empty() && rebind(findUuid_, uuid).executeStep())
            return false;
        rebind(insertRun_, idOf(run.series), uuid, run.person, run.outcome, int{run.died}, run.duration,
               int{run.edited});
        int index = 7;
        const auto bindRest = [&](const auto&... values) {
            ((values ? insertRun_.bind(++index, *values) : insertRun_.bind(++index)), ...);
        };
        bindRest(run.seed, run.startedAt, run.score, run.distance, run.angle, run.speed, run.hadInput);
        return insertRun_.exec() > 0;
    }

private:
    std::int64_t idOf(const Series& series) {
        if (series == lastSeries_)
            return lastId_;
        lastSeries_ = series;
        if (bindSeries(findSeries_, series).executeStep())
            return lastId_ = findSeries_.getColumn(0).getInt64();
        bindSeries(insertSeries_, series).exec();
        return lastId_ = sql_.getLastInsertRowid();
    }

    SQLite::Database& sql_;
    Series lastSeries_;
    std::int64_t lastId_ = 0;
    SQLite::Statement findUuid_{sql_, "SELECT 1 FROM run WHERE uuid = ?"};
    SQLite::Statement findSeries_{
        sql_, fmt::format("SELECT id FROM series WHERE ({}) = (?, ?, ?, ?, ?, ?, ?)", kSeriesColumns)};
    SQLite::Statement insertSeries_{
        sql_, fmt::format("INSERT INTO series ({}) VALUES (?, ?, ?, ?, ?, ?, ?)", kSeriesColumns)};
    SQLite::Statement insertRun_{
        sql_,
        "INSERT INTO run (series, uuid, person, outcome, died, duration, edited, "
        "seed, startedAt, score, distance, angle, speed, hadInput) "
        "VALUES (?, nullif(?, ''), nullif(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"};
};

} // namespace

Preview previewRuns(const fs::path& file, const ImportOptions& options, std::stop_token stop) {
    return readRunFile(file, options, std::move(stop)).preview();
}

ImportResult importRuns(const fs::path& database, const fs::path& file, const ImportOptions& options,
                        std::stop_token stop) {
    const RunFile runs = readRunFile(file, options, std::move(stop));
    if (!runs.preview().canImport())
        throw InputError(fmt::format("{}: {}", textOf(file), reasonToRefuse(runs.preview())));

    ImportResult result{.warnings = runs.preview().warnings};
    Database target(database, Database::Access::Write);
    target.write([&] {
        target.sql().exec("PRAGMA cache_size = -131072"); // KB: uuids go into their index in no order
        RowIdentities identities(target, runs.rowHashes());
        Inserter inserter(target);
        runs.forEachRun([&](const ImportedRun& run) {
            const bool isNew = inserter.insert(run, run.hasIdentity() ? run.uuid : identities.next());
            ++(isNew ? result.imported : result.skipped);
        });
    });
    return result;
}

} // namespace feelbench::csv
