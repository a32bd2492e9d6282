#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "app/core/RecordedGames.h"
#include "app/core/csv/ImportRuns.h"
#include "presets/Files.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

namespace feelbench::cli {
namespace {

struct ImportRunsArguments {
    std::string database;
    std::string file;
    std::vector<std::string> columns;
    std::string game;
    std::string player;
    std::string encoding;
    std::string decimal;
    std::string dates;
    bool json = false;
};

void declare(Command& command, ImportRunsArguments& arguments) {
    command.path("--db FILE", arguments.database, "The database to add to. It is made if need be").required();
    command.path("IN", arguments.file, "The CSV file, with one run a row").required();
    command.texts("--column FIELD=HEADER", arguments.columns,
                  "Read a field from the column with that header. `#3` is the third column, and an empty "
                  "header leaves the field out");
    command.text("--game GAME", arguments.game, "The game of rows that name none")
        .byDefault("that of the shipped or recorded preset with the row's name, or else `tunnel`");
    command.text("--player LABEL", arguments.player, "The player of rows that name none")
        .byDefault("`imported`");
    command.text("--encoding NAME", arguments.encoding,
                 "A code page that `iconv -l` lists, such as `GBK`, for a file that is neither Unicode nor "
                 "Windows-1252");
    command.choice("--decimal point|comma", arguments.decimal, "Settles a number such as `1,234`");
    command.choice("--dates dmy|mdy", arguments.dates, "Settles a date such as `01/02/2024`");
}

csv::ImportOptions optionsOf(const ImportRunsArguments& arguments) {
    csv::ImportOptions options;
    for (const std::string& choice : arguments.columns) {
        const std::size_t equals = choice.find('=');
        if (equals == std::string::npos)
            throw InputError(fmt::format("--column cannot be {}: it must be FIELD=HEADER", inQuotes(choice)));
        options.columns[csv::findField(choice.substr(0, equals))] = choice.substr(equals + 1);
    }
    if (arguments.game.empty())
        options.gameByPreset = gamesByPreset(pathFromText(arguments.database), options.games);
    else
        options.game = &findGame(options.games, arguments.game);
    options.player = arguments.player;
    options.encoding = arguments.encoding;
    if (!arguments.decimal.empty())
        options.decimalMark =
            arguments.decimal == "comma" ? csv::DecimalMark::Comma : csv::DecimalMark::Point;
    if (!arguments.dates.empty())
        options.dateOrder = arguments.dates == "dmy" ? csv::DateOrder::DayFirst : csv::DateOrder::MonthFirst;
    return options;
}

int run(const ImportRunsArguments& arguments) {
    const csv::ImportResult result =
        csv::importRuns(pathFromText(arguments.database), pathFromText(arguments.file), optionsOf(arguments));
    for (const std::string& warning : result.warnings)
        warn(fmt::format("{}: {}", arguments.file, warning));

    if (arguments.json)
        print(Json{{"imported", result.imported}, {"skipped", result.skipped}});
    else
        print(Table{{"Imported", counted(result.imported, "run")},
                    {"Already there", counted(result.skipped, "run")}});
    return kDone;
}

} // namespace

Command importRunsCommand() {
    return makeCommand<ImportRunsArguments>(
        {"import-runs", "Add the runs of a CSV file to a database",
         "It needs the fields `preset`, `duration`, and one of `outcome` and `died`. Any other column of the "
         "view `runs` is optional. If any row is bad, nothing is added."},
        declare, run);
}

} // namespace feelbench::cli
