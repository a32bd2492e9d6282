#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "app/cli/PresetArguments.h"
#include "app/core/csv/GamesOfLogs.h"
#include "app/core/csv/ImportRuns.h"
#include "app/core/workspace/AddedGames.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "simcore/files/Unicode.h"

namespace feelbench::cli {
namespace {

struct ImportRunsArguments : CommonArguments {
    std::string database;
    std::vector<std::string> files;
    std::vector<std::string> columns;
    std::vector<std::string> values;
    std::vector<std::string> dropped;
    std::vector<std::string> conditions;
    std::string unit;
    std::vector<std::string> diedWhen;
    std::vector<std::string> notDeaths;
    std::string game;
    std::string newGame;
    std::string workspace;
    std::string player;
    std::string encoding;
    std::string decimal;
    std::string dates;
};

void declare(Command& command, ImportRunsArguments& arguments) {
    command.path("--db FILE", arguments.database, "The database to add to. It is made if need be").required();
    command
        .paths("IN", arguments.files,
               "The logs, with one run a line: CSV, JSON Lines, or `key=value` pairs with tabs between them")
        .required();
    command.texts("--column FIELD=HEADER", arguments.columns,
                  "Read a field from the column with that header. `#3` is the third column, `run.seconds` is "
                  "nested in JSON, and an empty "
                  "header leaves the field out");
    command.texts("--value FIELD=TEXT", arguments.values,
                  "Give a field this value in every row, such as `died=1`. With `--column` for the same "
                  "field, only where its cell is empty");
    command.texts("--drop COLUMN", arguments.dropped,
                  "Store nothing of this column, such as an email address");
    command.texts("--where COLUMN=TEXT", arguments.conditions,
                  "Read only rows with this text, or with `!=` only those without it. Several texts for one "
                  "column are alternatives");
    command.choice("--unit ms|s|min|h", arguments.unit, "The unit of durations")
        .byDefault("the one that the header names, or else `s`");
    command.texts(
        "--died-when TEXT", arguments.diedWhen,
        "What the column for `died`, or else for `outcome`, holds for a death. Anything else is not one");
    command.texts("--not-death OUTCOME", arguments.notDeaths,
                  "An outcome that is not a death, such as a win");
    command.text("--game GAME", arguments.game, "The game of rows that name none")
        .byDefault("that of the preset with the row's name, or else `tunnel`");
    command.text("--new-game ID", arguments.newGame,
                 "The same, for a game that is known only from its logs. It is made if need be");
    declareWorkspace(command, arguments.workspace);
    command.text("--player LABEL", arguments.player, "The player of rows that name none")
        .byDefault("`imported`");
    command.text("--encoding NAME", arguments.encoding,
                 "A code page that `iconv -l` lists, such as `GBK`, for a file that is neither Unicode nor "
                 "Windows-1252");
    command.choice("--decimal point|comma", arguments.decimal, "Settles a number such as `1,234`");
    command.choice("--dates dmy|mdy", arguments.dates, "Settles a date such as `01/02/2024`");
}

std::map<csv::Field, std::string> byField(const std::vector<std::string>& choices, std::string_view flag,
                                          std::string_view form) {
    std::map<csv::Field, std::string> texts;
    for (const std::string& choice : choices) {
        const std::size_t equals = choice.find('=');
        if (equals == std::string::npos)
            throw InputError(fmt::format("{} cannot be {}: it must be {}", flag, inQuotes(choice), form));
        texts[csv::findField(choice.substr(0, equals))] = choice.substr(equals + 1);
    }
    return texts;
}

csv::ImportOptions optionsOf(const ImportRunsArguments& arguments) {
    csv::ImportOptions options;
    options.columns = byField(arguments.columns, "--column", "FIELD=HEADER");
    options.values = byField(arguments.values, "--value", "FIELD=TEXT");
    for (const auto& [field, text] : options.values)
        if (text.empty() || wellFormed(text) != text)
            throw InputError(fmt::format("--value {}= needs a text in UTF-8", nameOf(field)));
    for (const std::string& written : arguments.conditions) {
        const std::optional<csv::Condition> condition = csv::Condition::parse(written);
        if (!condition)
            throw InputError(fmt::format("--where cannot be {}: it must be COLUMN=TEXT", inQuotes(written)));
        options.conditions.push_back(*condition);
    }
    options.dropped = arguments.dropped;
    options.durationUnit = csv::unitNamed(arguments.unit);
    options.diedWhen = arguments.diedWhen;
    options.notDeaths = arguments.notDeaths;
    options.player = arguments.player;
    options.encoding = arguments.encoding;
    if (!arguments.decimal.empty())
        options.decimalMark =
            arguments.decimal == "comma" ? csv::DecimalMark::Comma : csv::DecimalMark::Point;
    if (!arguments.dates.empty())
        options.dateOrder = arguments.dates == "dmy" ? csv::DateOrder::DayFirst : csv::DateOrder::MonthFirst;
    return options;
}

Json describe(const csv::Preview& log, const std::string& file) {
    Json described{
        {"file", file}, {"columns", Json::object()}, {"tags", Json::array()}, {"dropped", Json::array()}};
    for (const auto& [field, column] : log.columns.fields)
        described["columns"][std::string(nameOf(field))] = csv::choiceOf(log.headers, column);
    for (const csv::Columns::Tag& tag : log.columns.tags)
        described["tags"].push_back(tag.name);
    for (const std::size_t column : log.columns.dropped)
        described["dropped"].push_back(csv::choiceOf(log.headers, column));
    return described;
}

/// Which column went where.
Table tableOf(const csv::Preview& log) {
    std::vector<std::string> fields;
    std::vector<std::string> tags;
    std::vector<std::string> dropped;
    for (const auto& [field, column] : log.columns.fields) {
        const std::string header = csv::choiceOf(log.headers, column);
        std::string& text = fields.emplace_back(nameOf(field));
        if (header != text)
            text += " from " + inQuotes(header);
        if (field == csv::Field::Duration)
            text += fmt::format(" in {}", csv::symbolOf(log.durationUnit));
    }
    for (const csv::Columns::Tag& tag : log.columns.tags)
        tags.push_back(inQuotes(tag.name));
    for (const std::size_t column : log.columns.dropped)
        dropped.push_back(inQuotes(csv::choiceOf(log.headers, column)));

    Table table;
    for (const auto& [title, names] : {std::pair("Fields", fields), {"Tags", tags}, {"Dropped", dropped}})
        if (!names.empty())
            table.push_back({title, joined(names)});
    return table;
}

std::int64_t filteredRowsOf(const csv::ImportResult& result) {
    std::int64_t rows = 0;
    for (const csv::Preview& log : result.files)
        rows += log.filteredRows;
    return rows;
}

void printImportTable(const csv::ImportResult& result, const std::vector<std::string>& files) {
    Table table{{"Imported", counted(result.imported, "run")},
                {"Already there", counted(result.skipped, "run")}};
    if (result.completed > 0)
        table.push_back(
            {"Completed", counted(result.completed, "run") + " of those, with tags, people or the like"});
    if (const std::int64_t rows = filteredRowsOf(result); rows > 0)
        table.push_back({"Left out", counted(rows, "row") + ", by --where"});
    Table above;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Table columns = tableOf(result.files[index]);
        if (files.size() > 1)
            table.push_back({"File", files[index] + (columns == above ? ", the same" : "")});
        if (std::exchange(above, columns) != columns)
            table.insert(table.end(), columns.begin(), columns.end());
    }
    print(table);
}

void printImportJson(const csv::ImportResult& result, const std::vector<std::string>& files) {
    Json json{{"imported", result.imported},
              {"skipped", result.skipped},
              {"completed", result.completed},
              {"leftOut", filteredRowsOf(result)}};
    for (std::size_t index = 0; index < files.size(); ++index)
        json["files"].push_back(describe(result.files[index], files[index]));
    print(json);
}

int run(const ImportRunsArguments& arguments) {
    std::vector<std::filesystem::path> files;
    std::ranges::transform(arguments.files, std::back_inserter(files), pathFromText);
    if (!arguments.game.empty() && !arguments.newGame.empty())
        throw InputError("--new-game excludes --game");
    const csv::GameChoice game = arguments.newGame.empty()
                                     ? csv::GameChoice{arguments.game}
                                     : csv::GameChoice{arguments.newGame, arguments.newGame};
    const Workspace workspace = workspaceAt(arguments.workspace, arguments.games);
    const std::filesystem::path database = pathFromText(arguments.database);
    const csv::ImportResult result =
        csv::importRuns(database, files, csv::withGamesFor(optionsOf(arguments), game, workspace, database));
    for (const GameFile& learnt : result.games)
        if (learnt.id == arguments.newGame || readGame(workspace, learnt.id))
            keepWhatLogsShowed(workspace, learnt);
    std::ranges::for_each(result.warnings, warn);
    (arguments.json ? printImportJson : printImportTable)(result, arguments.files);
    return kDone;
}

} // namespace

Command importRunsCommand() {
    return makeCommand<ImportRunsArguments>(
        {"import-runs", "Add the runs of logs to a database",
         "It needs the field `preset`, and either `score` or `duration` with one of `outcome` and `died`. "
         "Any other column of the "
         "view `runs` is optional, and the remaining columns are kept as tags. If any row is bad, nothing is "
         "added. "
         "Importing a log again adds the tags and people that were left out, and no runs."},
        declare, run);
}

} // namespace feelbench::cli
