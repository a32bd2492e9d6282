#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "presets/Files.h"
#include "simcore/base/Text.h"
#include "telemetry/Merge.h"

namespace feelbench::cli {

int run(const MergeArguments& arguments) {
    std::vector<std::filesystem::path> sources;
    std::ranges::transform(arguments.sources, std::back_inserter(sources), pathFromText);
    const MergeCounts counts = mergeDatabases(pathFromText(arguments.database), sources);

    const std::string answers =
        counts.answers > 0 ? " and " + counted(counts.answers, "playtest answer") : "";
    if (arguments.json)
        print(Json{{"added", counts.added}, {"skipped", counts.skipped}, {"answers", counts.answers}});
    else
        print(Table{{"Added", counted(counts.added, "run") + answers},
                    {"Already there", counted(counts.skipped, "run")}});
    return kDone;
}

} // namespace feelbench::cli
