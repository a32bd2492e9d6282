#include "app/cli/BatchOutput.h"
#include "app/cli/Commands.h"
#include "app/cli/InterruptibleJob.h"
#include "presets/Files.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

BatchSummary simulateUntilInterrupted(const BatchRequest& request) {
    InterruptibleJob job;
    return simulate(request, {.progressed = job.reporter()}, job.stopToken());
}

std::string describeInterruption(const BatchRequest& request, const BatchSummary& summary) {
    return fmt::format(
        "interrupted after {} of {}. {}", counted(summary.runs(), "run"), request.runsInShard(),
        request.database ? fmt::format("They are kept in {}; the same command resumes the batch",
                                       textOf(*request.database))
                         : "Nothing is recorded without --db");
}

} // namespace

BatchRequest SimulateArguments::request() const {
    BatchRequest batch{.preset = preset.resolve(),
                       .runs = runs,
                       .firstSeed = seed,
                       .maxSeconds = maxSeconds,
                       .jobs = jobs,
                       .bot = preset.resolvePlayer(player),
                       .shard = shard};
    if (!database.empty())
        batch.database = pathFromText(database);
    return batch;
}

int run(const SimulateArguments& arguments) {
    const BatchRequest request = arguments.request();

    const auto start = std::chrono::steady_clock::now();
    const BatchSummary summary = simulateUntilInterrupted(request);
    const double wallSeconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();

    if (arguments.json)
        print(jsonOf(request, summary, wallSeconds));
    else
        print(tableOf(request, summary, wallSeconds));
    if (summary.runs() == request.runsInShard())
        return kDone;
    warn(describeInterruption(request, summary));
    return kFailed;
}

} // namespace feelbench::cli
