#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "telemetry/Merge.h"

namespace feelbench::cli {
namespace {

struct MergeArguments : CommonArguments {
    std::string database;
    std::vector<std::string> sources;
};

void declare(Command& command, MergeArguments& arguments) {
    command.path("--db FILE", arguments.database, "The database to add to. It is made if need be").required();
    command.paths("OTHER", arguments.sources, "The databases or playtest files to copy from").required();
}

int run(const MergeArguments& arguments) {
    std::vector<std::filesystem::path> sources;
    std::ranges::transform(arguments.sources, std::back_inserter(sources), pathFromText);
    const MergeCounts counts = mergeDatabases(pathFromText(arguments.database), sources);

    const std::string answers =
        counts.answers > 0 ? " and " + counted(counts.answers, "playtest answer") : "";
    print(arguments.json,
          Json{{"added", counts.added}, {"skipped", counts.skipped}, {"answers", counts.answers}},
          Table{{"Added", counted(counts.added, "run") + answers},
                {"Already there", counted(counts.skipped, "run")}});
    return kDone;
}

} // namespace

Command mergeCommand() {
    return makeCommand<MergeArguments>(
        {"merge", "Add the runs of other databases to one",
         "Each run brings its values, input log, edits and tags, and gets a new `id`. Playtests come too. A "
         "run "
         "that is already there only gains the tags and the person that it lacks. If any source is missing, "
         "damaged or not Feelbench's, nothing is "
         "added."},
        declare, run);
}

} // namespace feelbench::cli
