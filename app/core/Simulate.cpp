#include "app/core/Simulate.h"

#include "telemetry/Database.h"
#include "telemetry/Queries.h"
#include "telemetry/RunWriter.h"

#include <utility>

namespace feelbench {

BatchSummary simulate(const BatchRequest& request) {
    const RunSetup setup(*request.preset.game, request.preset.values, toGameTime(request.maxSeconds));
    const auto series = std::make_shared<const Series>(Series::of(setup, request.preset.name, "idle"));
    const Seed lastSeed = request.firstSeed + request.runs - 1;

    std::optional<Database> database;
    std::map<Seed, RunResult> stored;
    if (request.database) {
        database.emplace(*request.database, Database::Access::Write);
        stored = loadBotResults(*database, *series, request.firstSeed, lastSeed);
    }

    BatchSummary summary;
    std::vector<Seed> seeds;
    for (Seed seed = request.firstSeed; seed <= lastSeed; ++seed) {
        if (const auto found = stored.find(seed); found != stored.end())
            summary.add(seed, found->second);
        else
            seeds.push_back(seed);
    }

    // Saving by the clock too means that an interrupted batch of long runs loses only its last moments.
    constexpr std::size_t kRunsPerTransaction = 2000;
    constexpr std::chrono::seconds kLongestUnsaved(1);
    std::vector<PlayedRun> unsaved;
    const auto makePlayer = [](Seed) { return std::make_unique<IdlePlayer>(); };
    playBatch(setup, makePlayer, seeds, request.jobs, [&](RunRecord record) {
        summary.add(record.seed, record.result);
        if (!database)
            return;
        const auto now = std::chrono::system_clock::now();
        unsaved.push_back({series, std::move(record), now});
        if (unsaved.size() >= kRunsPerTransaction || now - unsaved.front().startedAt >= kLongestUnsaved)
            storeRuns(*database, std::exchange(unsaved, {}));
    });
    if (!unsaved.empty())
        storeRuns(*database, unsaved);
    return summary;
}

} // namespace feelbench
