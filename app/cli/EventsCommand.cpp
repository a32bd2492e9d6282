#include "app/cli/EventsCommand.h"

#include "app/cli/Commands.h"
#include "app/cli/InterruptibleJob.h"
#include "app/cli/Output.h"
#include "app/core/sql/Events.h"
#include "app/core/sql/SqlResult.h"
#include "presets/Files.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

void checkRunsExist(const EventsArguments& arguments) {
    const std::vector<std::int64_t> found =
        runIdsOfQuery(pathFromText(arguments.database),
                      fmt::format("SELECT id FROM runs WHERE id IN ({})", fmt::join(arguments.runs, ",")));
    for (const std::int64_t id : arguments.runs)
        if (!std::ranges::binary_search(found, id))
            throw InputError(fmt::format("{}: there is no run {}", arguments.database, id));
}

std::vector<std::int64_t> chooseRuns(const EventsArguments& arguments) {
    checkRunsExist(arguments);
    std::string sql = "SELECT id FROM runs WHERE true";
    if (!arguments.runs.empty())
        sql += fmt::format(" AND id IN ({})", fmt::join(arguments.runs, ","));
    if (!arguments.preset.empty())
        sql += fmt::format(" AND preset = {} COLLATE NOCASE", sqlLiteral(arguments.preset));
    if (!arguments.player.empty())
        sql += fmt::format(" AND player = {} COLLATE NOCASE", sqlLiteral(arguments.player));
    if (arguments.limit > 0)
        sql += fmt::format(" ORDER BY id DESC LIMIT {}", arguments.limit);

    std::vector<std::int64_t> runs = runIdsOfQuery(pathFromText(arguments.database), sql);
    if (runs.empty())
        throw InputError(fmt::format("{}: no run fits that choice", arguments.database));
    return runs;
}

EventCounts deriveUntilInterrupted(const std::filesystem::path& database,
                                   std::span<const std::int64_t> runs) {
    InterruptibleJob job;
    return deriveEvents(database, runs, builtInGames(), job.reporter(), job.stopToken());
}

} // namespace

int run(const EventsArguments& arguments) {
    const EventCounts counts =
        deriveUntilInterrupted(pathFromText(arguments.database), chooseRuns(arguments));

    if (arguments.json)
        print(Json{{"derived", counts.derived},
                   {"events", counts.events},
                   {"alreadyDerived", counts.alreadyDerived},
                   {"withoutLog", counts.withoutLog},
                   {"mismatched", counts.mismatched}});
    else
        print(Table{{"Derived", counted(counts.derived, "run") + ", " + counted(counts.events, "event")},
                    {"Already derived", counted(counts.alreadyDerived, "run")},
                    {"Without an input log", counted(counts.withoutLog, "run")},
                    {"Not replaying as recorded", counted(counts.mismatched, "run")}});
    if (counts.notReached == 0)
        return kDone;
    warn(fmt::format("interrupted with {} to go; the same command resumes",
                     counted(counts.notReached, "run")));
    return kFailed;
}

} // namespace feelbench::cli
