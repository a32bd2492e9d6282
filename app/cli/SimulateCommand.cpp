#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "presets/Files.h"
#include "simcore/base/Hash.h"
#include "simcore/base/InputError.h"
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
            {"player", "idle"},
            {"runs", summary.runs()},
            {"simulatedSeconds", summary.simulatedSeconds()},
            {"wallSeconds", wallSeconds},
            {"medianSurvival", orNull(summary.medianSurvival())},
            {"meanScore", orNull(summary.meanScore())},
            {"outcomes", outcomes},
            {"fingerprint", toHex(summary.fingerprint())}};
}

Table tableOf(const BatchRequest& request, const BatchSummary& summary, double wallSeconds) {
    const std::optional<double> median = summary.medianSurvival();
    Table table{
        {"Preset", fmt::format("{}, revision {}", request.preset.name, request.preset.values.revision())},
        {"Player", "idle (a bot)"},
        {"Runs", std::to_string(summary.runs())},
        {"Median survival",
         median ? fmt::format("{:.1f} s", *median) : fmt::format("not reached in {} s", request.maxSeconds)},
        {"Mean score", fmt::format("{:.2f}", summary.meanScore().value_or(0))},
    };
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

} // namespace

int run(const SimulateArguments& arguments) {
    if (!equalIgnoringCase(arguments.player, "idle"))
        throw InputError(
            fmt::format("there is no player {}; the players are: idle", inQuotes(arguments.player)));
    BatchRequest request{arguments.preset.resolve(), arguments.runs, arguments.seed, arguments.maxSeconds,
                         arguments.jobs};
    if (!arguments.database.empty())
        request.database = pathFromText(arguments.database);

    const auto start = std::chrono::steady_clock::now();
    const BatchSummary summary = simulate(request);
    const double wallSeconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();

    if (arguments.json)
        print(jsonOf(request, summary, wallSeconds));
    else
        print(tableOf(request, summary, wallSeconds));
    return kDone;
}

} // namespace feelbench::cli
