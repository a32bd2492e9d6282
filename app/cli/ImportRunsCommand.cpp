#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "app/core/RecordedGames.h"
#include "app/core/csv/ImportRuns.h"
#include "presets/Files.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

namespace feelbench::cli {
namespace {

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

} // namespace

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

} // namespace feelbench::cli
