#include "telemetry/Samples.h"

#include "simcore/base/Hash.h"
#include "simcore/base/Parallel.h"
#include "simcore/files/Files.h"
#include "telemetry/PackedTally.h"
#include "telemetry/Statements.h"
#include "telemetry/TagTable.h"

#include <sqlite3.h>

#include <algorithm>
#include <mutex>

namespace feelbench {
namespace {

/// Gives each outcome one index, for all threads.
class OutcomeIndex {
public:
    explicit OutcomeIndex(std::vector<std::string>& names) : usual_(names), names_(names) {}

    std::uint16_t of(std::string_view name) {
        if (const auto found = std::ranges::find(usual_, name); found != usual_.end())
            return static_cast<std::uint16_t>(found - usual_.begin());
        const std::scoped_lock lock(mutex_);
        // Free text in an imported outcome column must not become a million causes.
        constexpr std::size_t kMostOutcomes = 40;
        if (names_.size() >= kMostOutcomes && std::ranges::count(names_, name) == 0)
            name = "other";
        auto found = std::ranges::find(names_, name);
        if (found == names_.end())
            found = names_.emplace(found, name);
        return static_cast<std::uint16_t>(found - names_.begin());
    }

private:
    const std::vector<std::string> usual_;
    std::vector<std::string>& names_;
    std::mutex mutex_;
};

/// Takes rows as an aggregate function, which costs SQLite less than returning them one by one.
struct Collector {
    static constexpr int kArguments = 15;
    static constexpr const char* kQuery =
        "SELECT collect(id, duration, {}, score, speed, outcome, died, edited, hadInput, "
        "person, iif(fingerprint IS NULL, NULL, iif(fingerprint = {}, id + {}, seed)), tally, startedAt, "
        "tags) "
        "FROM run WHERE series = ?1 AND id BETWEEN ?2 AND ?3";

    OutcomeIndex& outcomes;
    TagTable& tags;
    bool isHuman = false;
    std::vector<RunSample>* samples = nullptr;

    void add(std::span<sqlite3_value*> row) const {
        const auto has = [row](int column) { return sqlite3_value_type(row[column]) != SQLITE_NULL; };
        const auto flag = [row](int column) { return sqlite3_value_int(row[column]) != 0; };
        const auto number = [&](int column) {
            return has(column) ? static_cast<float>(sqlite3_value_double(row[column])) : RunSample::kMissing;
        };
        const auto text = [row](int column) {
            return std::string_view(reinterpret_cast<const char*>(sqlite3_value_text(row[column])));
        };

        RunSample sample{.id = sqlite3_value_int64(row[0]),
                         .duration = sqlite3_value_double(row[1]),
                         .distance = number(2),
                         .angle = number(3),
                         .score = number(4),
                         .outcome = outcomes.of(text(6)),
                         .died = flag(7),
                         .edited = flag(8),
                         .speed = number(5),
                         .tally = unpackTally(sqlite3_value_int64(row[12])),
                         .startedAt = has(13) ? sqlite3_value_int64(row[13]) : RunSample::kNoDate};
        if (sample.duration == kNoDuration) {
            sample.duration = RunSample::kMissing;
            sample.died = false;
        }
        if (has(14))
            sample.tagSet = tags.add(text(14));
        const bool isBot = !isHuman && has(11);
        sample.wasUnattended = (isHuman || has(10)) && has(9) && !flag(9);
        if (has(10) || isBot) {
            sample.kinship = isBot ? RunSample::Kinship::Level : RunSample::Kinship::Person;
            sample.kin =
                isBot ? sqlite3_value_int64(row[11]) : static_cast<std::int64_t>(hashText(text(10)) >> 1);
        }
        samples->push_back(sample);
    }

    static void step(sqlite3_context* context, int count, sqlite3_value** row) {
        try {
            static_cast<Collector*>(sqlite3_user_data(context))->add({row, static_cast<std::size_t>(count)});
        } catch (const std::bad_alloc&) {
            sqlite3_result_error_nomem(context);
        }
    }
};

/// The runs of a series that one connection reads.
struct Slice {
    std::size_t series = 0;
    std::int64_t firstId = 0;
    std::int64_t lastId = 0;
    std::vector<RunSample> samples{};
};

/// Lays the series end to end and cuts them into equal parts. Few are cut, as joining slices takes a copy.
std::vector<std::vector<Slice>> slicesOf(Database& database, std::span<const StoredSeries> series) {
    constexpr std::int64_t kRunsWorthAThread = 50'000;
    std::int64_t total = 0;
    for (const StoredSeries& stored : series)
        total += stored.runs;
    std::vector<std::vector<Slice>> parts(
        std::clamp<std::int64_t>(total / kRunsWorthAThread, 1, coreCount()));
    const std::int64_t runsPerPart = (total + std::ssize(parts) - 1) / std::ssize(parts);

    std::int64_t before = 0;
    for (std::size_t index = 0; index < series.size(); ++index) {
        SqlCursor row(database,
                      "SELECT (SELECT min(id) FROM run WHERE series = ?1), (SELECT max(id) + 1 FROM run "
                      "WHERE series = ?1)",
                      series[index].id);
        row.next();
        const std::int64_t first = row.int64();
        const std::int64_t ids = row.int64() - first;
        const std::int64_t runs = series[index].runs;
        for (std::int64_t from = 0, to = 0; from < runs; from = to) {
            const std::int64_t part = (before + from) / runsPerPart;
            to = std::min(runs, (part + 1) * runsPerPart - before);
            Slice& slice = parts[part].emplace_back(
                Slice{index, first + ids * from / runs, first + ids * to / runs - 1});
            slice.samples.reserve(from == 0 ? runs : to - from); // the others join the first
        }
        before += runs;
    }
    return parts;
}

} // namespace

Samples readSamples(Database& database, std::span<const StoredSeries> series,
                    std::vector<std::string>& outcomeNames, MapPlane plane) {
    constexpr std::array kColumnsOfPlane{"distance, angle", "x, y", "x, z", "z, y"};
    const std::string sql =
        fmt::format(Collector::kQuery, kColumnsOfPlane.at(static_cast<std::size_t>(plane)),
                    static_cast<std::int64_t>(RunResult::kUnrepeatable), RunSample::kFirstLoneKin);
    std::vector<std::vector<Slice>> parts = slicesOf(database, series);

    OutcomeIndex outcomes(outcomeNames);
    std::vector<TagTable> tags(parts.size());
    const auto readPart = [&, stop = StopScope::current()](std::size_t part) {
        const StopScope scope(stop);
        Database own(pathFromText(database.name()), Database::Access::Read);
        Collector collector{outcomes, tags[part]};
        own.guarded([&] {
            own.sql().createFunction("collect", Collector::kArguments, false, &collector, nullptr,
                                     Collector::step, [](sqlite3_context*) {});
            SQLite::Statement query(own.sql(), sql);
            for (Slice& slice : parts[part]) {
                collector.isHuman = series[slice.series].series.player == kHumanPlayer;
                collector.samples = &slice.samples;
                rebind(query, series[slice.series].id, slice.firstId, slice.lastId).executeStep();
            }
        });
    };
    inParallel(parts.size(), readPart);

    std::vector<std::vector<RunSample>> samples(series.size());
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const std::uint32_t setsBefore = part == 0 ? 0 : tags.front().absorb(tags[part]);
        for (Slice& slice : std::exchange(parts[part], {})) {
            if (setsBefore > 0)
                for (RunSample& sample : slice.samples)
                    sample.tagSet += sample.tagSet > 0 ? setsBefore : 0;
            if (std::vector<RunSample>& all = samples[slice.series]; all.empty())
                all = std::move(slice.samples);
            else
                all.insert(all.end(), slice.samples.begin(), slice.samples.end());
        }
    }
    return {std::move(samples), std::move(tags.front()).finish()};
}

} // namespace feelbench
