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

    if (arguments.json)
        print(Json{{"added", counts.added}, {"skipped", counts.skipped}});
    else
        print(Table{{"Added", counted(counts.added, "run")},
                    {"Already there", counted(counts.skipped, "run")}});
    return kDone;
}

} // namespace feelbench::cli
