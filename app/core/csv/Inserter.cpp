#include "app/core/csv/Inserter.h"

#include "simcore/base/Text.h"
#include "simcore/files/Unicode.h"
#include "telemetry/Queries.h"
#include "telemetry/Statements.h"

#include <cmath>
#include <utility>

namespace feelbench::csv {
namespace {

/// As `rebind`, with NULL for an empty text or optional. Texts must outlive the statement's run.
template <class... Arguments>
SQLite::Statement& rebindOrNull(SQLite::Statement& statement, const Arguments&... arguments) {
    statement.reset();
    int index = 0;
    const auto bind = [&]<class Value>(const Value& value) {
        if constexpr (std::is_arithmetic_v<Value>)
            statement.bind(++index, value);
        else if constexpr (std::is_same_v<Value, std::string>)
            value.empty() ? statement.bind(++index) : statement.bindNoCopy(++index, value);
        else
            value ? statement.bind(++index, *value) : statement.bind(++index);
    };
    (bind(arguments), ...);
    return statement;
}

} // namespace

const std::string& Spellings::of(const std::string& name) {
    const auto [spelling, isNew] = byName_.try_emplace(name);
    if (isNew)
        spelling->second = byFoldedName_.try_emplace(folded(name), trimmed(name)).first->second;
    return spelling->second;
}

bool Inserter::SeriesOrder::operator()(const Series& a, const Series& b) const {
    const auto key = [](const Series& of) {
        return std::tie(of.preset, of.player, of.revision, of.game, of.rulesVersion, of.playerValues,
                        of.timeLimit);
    };
    return key(a) < key(b);
}

Inserter::Inserter(Database& database)
    : database_(database),
      findRun_(database.sql(), fmt::format("SELECT {}, run.id, duration, died, person FROM run "
                                           "CROSS JOIN series ON series.id = run.series WHERE uuid = ?",
                                           kSeriesColumns)),
      insertRun_(database.sql(),
                 "INSERT INTO run (series, uuid, person, outcome, died, duration, edited, seed, "
                 "startedAt, score, distance, angle, speed, hadInput, tags, x, y, z) "
                 "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"),
      completeRun_(database.sql(), kCompleteRun),
      setEnding_(database.sql(), "UPDATE run SET duration = ?, outcome = ?, died = ? WHERE id = ?"),
      setSeries_(database.sql(), "UPDATE run SET series = ? WHERE id = ?") {
    enlargeCache(database);
    // Writing to the file shuts readers out until the commit, so the new pages stay in memory if they can.
    database.sql().exec("PRAGMA cache_spill = -524288"); // KB
}

void Inserter::respell(ImportedRun& run) {
    const auto [entry, isNew] = namesByGame_.try_emplace(run.series.game);
    Names& names = entry->second;
    if (isNew)
        for (const StoredSeries& stored : listSeries(database_, run.series.game))
            names.presets.of(stored.series.preset);
    if (const std::string& preset = names.presets.of(run.series.preset); preset != run.series.preset)
        respelt_.try_emplace(std::exchange(run.series.preset, preset), preset);
    run.outcome = names.outcomes.of(run.outcome);
}

Inserter::Effect Inserter::insert(const ImportedRun& run) {
    // Ask first: the run's preset may have been renamed since, and its old series must not come back.
    if (!run.isBot && rebind(findRun_, run.uuid).executeStep())
        return revisit(run);
    rebindOrNull(insertRun_, idOf(run.series), run.uuid, run.person, run.outcome, int{run.died},
                 run.duration.value_or(kNoDuration), int{run.edited}, run.seed, run.startedAt, run.score,
                 run.distance, run.angle, run.speed, run.hadInput, run.tags, run.x, run.y, run.z);
    if (insertRun_.exec() > 0)
        return Effect::Added;
    return complete(run) ? Effect::Completed : Effect::None;
}

/// `findRun_` stands on the stored run.
Inserter::Effect Inserter::revisit(const ImportedRun& run) {
    const auto stored = [this](const char* column) { return findRun_.getColumn(column); };
    const std::int64_t id = stored("id").getInt64();
    const double duration = stored("duration").getDouble();
    if (run.duration && duration != kNoDuration &&
        (std::abs(duration - *run.duration) > 1e-6 || stored("died").getInt() != int{run.died}))
        return Effect::Disagreed;

    // An earlier import took the person's name for a kind of player, and would keep each person apart.
    if (stored("person").isNull() && !run.person.empty() && stored("player").getString() == run.person) {
        Series series = run.series;
        series.game = stored("game").getString();
        series.preset = stored("preset").getString();
        rebind(setSeries_, idOf(series), id).exec();
    }
    const bool gainsDuration = run.duration && duration == kNoDuration;
    if (gainsDuration)
        rebind(setEnding_, *run.duration, run.outcome, int{run.died}, id).exec();
    return complete(run) || gainsDuration ? Effect::Completed : Effect::None;
}

bool Inserter::complete(const ImportedRun& run) {
    const std::int64_t series = run.isBot ? idOf(run.series) : 0;
    return rebindOrNull(completeRun_, run.uuid, series, run.seed, run.person, run.tags, run.startedAt,
                        run.score)
               .exec() > 0;
}

std::int64_t Inserter::idOf(const Series& series) {
    const auto [id, isNew] = seriesIds_.try_emplace(series);
    if (isNew)
        id->second = storeSeries(database_, series);
    return id->second;
}

} // namespace feelbench::csv
