#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "app/core/csv/ExportRuns.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"

namespace feelbench::cli {
namespace {

struct ExportRunsArguments : CommonArguments {
    std::string database;
    std::string file;
};

void declare(Command& command, ExportRunsArguments& arguments) {
    command.path("--db FILE", arguments.database, "The database to read").required();
    command.path("-o,--output FILE", arguments.file, "The CSV file to write").required();
}

int run(const ExportRunsArguments& arguments) {
    const std::int64_t runs = csv::exportRuns(pathFromText(arguments.database), pathFromText(arguments.file));
    print(arguments.json, Json{{"exported", runs}},
          Table{{"Exported", counted(runs, "run")}, {"File", arguments.file}});
    return kDone;
}

} // namespace

Command exportRunsCommand() {
    return makeCommand<ExportRunsArguments>(
        {"export-runs", "Write a database's runs as a CSV file",
         "It has every row and column of the view `runs`, and a column for each tag."},
        declare, run);
}

} // namespace feelbench::cli
