#include "app/cli/BatchArguments.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"

#include <fmt/format.h>

#include <thread>

namespace feelbench::cli {
namespace {

Shard parseShard(std::string_view text) {
    const std::size_t slash = std::min(text.find('/'), text.size());
    const auto wholeNumber = [](std::string_view part) {
        const double number = parseNumber(part).value_or(-1);
        const bool fits = number >= 0 && number <= BatchRequest::kMaxRuns && number == std::floor(number);
        return fits ? static_cast<std::int64_t>(number) : -1;
    };
    const Shard shard{wholeNumber(text.substr(0, slash)),
                      wholeNumber(text.substr(std::min(slash + 1, text.size())))};
    if (shard.index < 0 || shard.index >= shard.count)
        throw InputError(
            fmt::format("--shard cannot be {}: it must be I/N, with N from 1 to {} and I from 0 to N - 1",
                        inQuotes(text), BatchRequest::kMaxRuns));
    return shard;
}

} // namespace

BatchRequest BatchArguments::request() const {
    BatchRequest batch{.preset = preset.resolveToPlay(),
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

void declareBot(Command& command, BatchArguments& arguments) {
    command.text("--player PLAYER", arguments.player,
                 "The bot: `idle` (no input), `random` (in a linked game), `novice`, `casual`, `expert` or a "
                 "workspace player, in any "
                 "letter case; or a player file");
}

void declareRuns(Command& command, BatchArguments& arguments, std::string runsHelp) {
    command.number("--runs N", arguments.runs, {1, BatchRequest::kMaxRuns}, std::move(runsHelp));
    command.number("--seed S", arguments.seed, {0, BatchRequest::kMaxSeed},
                   "Run i, counted from 0, has the seed S + i");
    declareTimeLimit(command, arguments.maxSeconds);
    declareJobs(command, arguments.jobs);
    declareLink(command, arguments.preset);
}

void declareRecording(Command& command, BatchArguments& arguments) {
    command
        .custom("--shard I/N", "Play only every Nth run, from run I on; I counts from 0",
                [&arguments](const std::string& text) { arguments.shard = parseShard(text); })
        .byDefault("`0/1`");
    command.path("--db FILE", arguments.database,
                 "Record the runs in this database. Those that it already has count, and are not played "
                 "again. Without it, nothing is written");
}

void declareTimeLimit(Command& command, double& seconds) {
    command.number("--max-time SECONDS", seconds, {0.001, BatchRequest::kMaxSeconds},
                   "The game time after which a run ends as `timeLimit`");
}

void declareJobs(Command& command, int& jobs) {
    jobs = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, BatchRequest::kMaxJobs);
    command
        .number("--jobs N", jobs, {1, BatchRequest::kMaxJobs},
                "Threads, or copies of a linked game. The result is the same for any number")
        .byDefault("one for each core");
}

} // namespace feelbench::cli
