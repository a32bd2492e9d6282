#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "app/core/csv/ExportRuns.h"
#include "presets/Files.h"
#include "simcore/base/Text.h"

namespace feelbench::cli {

int run(const ExportRunsArguments& arguments) {
    const std::int64_t runs = csv::exportRuns(pathFromText(arguments.database), pathFromText(arguments.file));
    if (arguments.json)
        print(Json{{"exported", runs}});
    else
        print(Table{{"Exported", counted(runs, "run")}, {"File", arguments.file}});
    return kDone;
}

} // namespace feelbench::cli
