#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "app/core/workspace/AddedGames.h"
#include "simcore/base/Hash.h"
#include "simcore/base/InputError.h"
#include "simcore/files/Files.h"
#include "simcore/games/Registry.h"
#include "simcore/run/Replay.h"
#include "telemetry/Database.h"
#include "telemetry/Queries.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

struct ReplayArguments : CommonArguments {
    std::string database;
    std::int64_t run = 0;
};

void declare(Command& command, ReplayArguments& arguments) {
    command.path("--db FILE", arguments.database, "The database that holds the run").required();
    command.number("RUN_ID", arguments.run, {1, kMaxRunId}, "Its `id` in the view `runs`").required();
}

Replay replayOf(RunRecord record, const std::string& runName) {
    try {
        return Replay(std::move(record));
    } catch (const InputError& error) {
        throw InputError(fmt::format("{} cannot be replayed: {}", runName, error.what()));
    }
}

std::string describeMismatch(const std::string& runName, int storedRules, int presentRules) {
    return fmt::format(
        "{} does not replay as it was recorded. It was stored under rules version {}, and this "
        "Feelbench has version {}{}",
        runName, storedRules, presentRules,
        storedRules == presentRules ? ", so its record was changed or another build played it" : "");
}

Json jsonOf(const RunResult& result, int rulesVersion) {
    return {{"outcome", result.outcome},
            {"duration", toSeconds(result.duration)},
            {"score", std::llround(result.score)},
            {"fingerprint", toHex(result.fingerprint)},
            {"rulesVersion", rulesVersion}};
}

Json jsonOf(const Series& series, const Replay& replay) {
    const RunRecord& recorded = replay.recorded();
    Json json{{"matches", replay.matches()},          {"preset", series.preset},
              {"revision", series.revision},          {"player", series.player},
              {"bot", series.player != kHumanPlayer}, {"seed", recorded.seed},
              {"edited", recorded.result.edited}};
    json.update(jsonOf(recorded.result, series.rulesVersion));
    if (!replay.matches())
        json["replayed"] = jsonOf(replay.replayed(), recorded.game->info().rulesVersion);
    return json;
}

Table tableOf(const Series& series, const Replay& replay) {
    const RunRecord& recorded = replay.recorded();
    const GameInfo& game = recorded.game->info();
    const auto describe = [&game](const RunResult& result, int rulesVersion) {
        return fmt::format("{} after {} s, score {} (rules version {})", game.labelOf(result.outcome),
                           toSeconds(result.duration), result.score, rulesVersion);
    };
    Table table{{"Preset", fmt::format("{}, revision {}{}", series.preset, series.revision,
                                       recorded.result.edited ? ", edited on the way" : "")},
                {"Player", series.player == kHumanPlayer ? series.player : series.player + " (a bot)"},
                {"Seed", std::to_string(recorded.seed)},
                {"Recorded", describe(recorded.result, series.rulesVersion)},
                {"Matches", replay.matches() ? "yes" : "NO"}};
    if (!replay.matches())
        table.push_back({"Replayed", "a different run: " + describe(replay.replayed(), game.rulesVersion)});
    return table;
}

int run(const ReplayArguments& arguments) {
    Database database(pathFromText(arguments.database), Database::Access::Read);
    StoredRun stored =
        loadRun(database, arguments.run, withGames(arguments.games, gamesOnlyIn(database, arguments.games)));
    const std::string runName = fmt::format("{}: run {}", arguments.database, arguments.run);
    const Replay replay = replayOf(std::move(stored.record), runName);

    if (!replay.matches())
        warn(describeMismatch(runName, stored.series.rulesVersion,
                              replay.recorded().game->info().rulesVersion));
    print(arguments.json, jsonOf(stored.series, replay), tableOf(stored.series, replay));
    return kDone;
}

} // namespace

Command replayCommand() {
    return makeCommand<ReplayArguments>(
        {"replay", "Play a recorded run again, and check that it matches",
         "It is played from its values, seed, input log and edits. A mismatch gives a warning with the "
         "stored and the present rules version, and the exit status is still 0. A run that is missing, or "
         "whose log or values cannot be read, gives 2."},
        declare, run);
}

} // namespace feelbench::cli
