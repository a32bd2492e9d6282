#include "app/cli/Commands.h"
#include "app/cli/InterruptibleJob.h"
#include "app/cli/Output.h"
#include "presets/Files.h"
#include "simcore/base/Hash.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

Json jsonOf(const BatchRequest& request, const BatchSummary& summary, double wallSeconds) {
    Json outcomes = Json::object();
    for (const Outcome& outcome : request.preset.game->info().outcomes())
        outcomes[outcome.name] = summary.countOf(outcome.name);
    return {{"preset", request.preset.name},
            {"revision", request.preset.values.revision()},
            {"player", request.bot.name},
            {"bot", true},
            {"complete", summary.runs() == request.runsInShard()},
            {"runs", summary.runs()},
            {"simulatedSeconds", summary.simulatedSeconds()},
            {"wallSeconds", wallSeconds},
            {"medianSurvival", orNull(summary.medianSurvival())},
            {"meanScore", orNull(summary.meanScore())},
            {"outcomes", outcomes},
            {"fingerprint", toHex(summary.fingerprint())}};
}

std::string describeRuns(const BatchRequest& request, const BatchSummary& summary) {
    std::string text = std::to_string(summary.runs());
    if (summary.runs() < request.runsInShard())
        text += fmt::format(" of {}", request.runsInShard());
    if (request.shard.count > 1)
        text += fmt::format(", shard {}/{}", request.shard.index, request.shard.count);
    return text;
}

Table tableOf(const BatchRequest& request, const BatchSummary& summary, double wallSeconds) {
    const std::optional<double> median = summary.medianSurvival();
    Table table{
        {"Preset", fmt::format("{}, revision {}", request.preset.name, request.preset.values.revision())},
        {"Player", request.bot.name + " (a bot)"},
        {"Runs", describeRuns(request, summary)},
    };
    if (summary.runs() == 0)
        return table;
    table.insert(table.end(),
                 {
                     {"Median survival", median ? fmt::format("{:.1f} s", *median)
                                                : fmt::format("not reached in {} s", request.maxSeconds)},
                     {"Mean score", fmt::format("{:.2f}", summary.meanScore().value_or(0))},
                 });
    for (const Outcome& outcome : request.preset.game->info().outcomes())
        if (const std::int64_t count = summary.countOf(outcome.name); count > 0)
            table.push_back({outcome.label, fmt::format("{} ({:.1f}%)", count,
                                                        100.0 * static_cast<double>(count) /
                                                            static_cast<double>(summary.runs()))});
    table.push_back(
        {"Simulated", fmt::format("{:.0f} s in {:.2f} s", summary.simulatedSeconds(), wallSeconds)});
    table.push_back({"Fingerprint", toHex(summary.fingerprint())});
    return table;
}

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

int run(const SimulateArguments& arguments) {
    BatchRequest request{.preset = arguments.preset.resolve(),
                         .runs = arguments.runs,
                         .firstSeed = arguments.seed,
                         .maxSeconds = arguments.maxSeconds,
                         .jobs = arguments.jobs,
                         .bot = arguments.preset.resolvePlayer(arguments.player),
                         .shard = arguments.shard};
    if (!arguments.database.empty())
        request.database = pathFromText(arguments.database);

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
