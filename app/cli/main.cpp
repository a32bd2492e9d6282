// The command line's grammar. Each command's work is in a file of its own.
#include "app/cli/CalibrateCommand.h"
#include "app/cli/CheckCommand.h"
#include "app/cli/Commands.h"
#include "app/cli/CompareCommands.h"
#include "app/cli/EventsCommand.h"
#include "app/cli/ExploreCommands.h"
#include "app/cli/ImportUnityCommand.h"
#include "app/cli/TuneCommand.h"
#include "app/cli/UnfairCommand.h"
#include "app/core/Survey.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <thread>

namespace feelbench::cli {
namespace {

/// Reads numbers as parameters are read: CLI11 itself would take 010 for 8, and let NaN through a range.
template <class Number>
CLI::Option* addNumber(CLI::App& command, const std::string& flag, Number& target, Range limits,
                       const std::string& help) {
    constexpr bool kWhole = std::is_integral_v<Number>;
    const auto read = [&target, flag, limits](const std::string& text) {
        const std::optional<double> value = parseNumber(text);
        if (!value || !limits.contains(*value) || (kWhole && *value != std::floor(*value)))
            throw InputError(fmt::format("{} cannot be {}: it must be a {}number from {} to {}", flag,
                                         inQuotes(text), kWhole ? "whole " : "", limits.min, limits.max));
        target = static_cast<Number>(*value);
    };
    return command.add_option_function<std::string>(flag, read, help)
        ->type_name("N")
        ->default_str(fmt::format("{}", target));
}

/// An empty path is most likely an unset shell variable, and must not pass for "none" or "here".
template <class Paths>
CLI::Option* addPath(CLI::App& command, const std::string& flag, Paths& target, const std::string& help) {
    return command.add_option(flag, target, help)->check([](const std::string& path) {
        return std::string(path.empty() ? "the path is empty" : "");
    });
}

Shard parseShard(std::string_view text) {
    const std::size_t slash = std::min(text.find('/'), text.size());
    const auto wholeNumber = [](std::string_view part) {
        const double number = parseNumber(part).value_or(-1);
        const bool fits = number >= 0 && number <= BatchRequest::kMaxRuns && number == std::floor(number);
        return fits ? static_cast<std::int64_t>(number) : -1;
    };
    const Shard shard{wholeNumber(text.substr(0, slash)),
                      wholeNumber(text.substr(std::min(slash + 1, text.size())))};
    if (shard.index < 0 || shard.index >= shard.count)
        throw InputError(
            fmt::format("--shard cannot be {}: it must be I/N, with N from 1 to {} and I from 0 to N - 1",
                        inQuotes(text), BatchRequest::kMaxRuns));
    return shard;
}

void addPreset(CLI::App& command, PresetArguments& arguments) {
    command
        .add_option("PRESET", arguments.preset, "A preset file, or the name of a shipped or workspace preset")
        ->required();
    command.add_option("--set", arguments.assignments, "Change a value; repeatable")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    addPath(command, "--workspace", arguments.workspace, "Where to look for presets and players by name")
        ->type_name("DIR");
}

void describe(CLI::App& command, ParamsArguments& arguments) {
    CLI::Option* game = command.add_option("--game", arguments.game, "The game")->capture_default_str();
    command.add_flag("--player", arguments.player, "List the player model's parameters")->excludes(game);
}

void describe(CLI::App& command, SimulateArguments& arguments) {
    arguments.jobs = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    addPreset(command, arguments.preset);
    command
        .add_option("--player", arguments.player,
                    "The bot: idle, novice, casual, expert, a workspace player or a player file")
        ->capture_default_str();
    addNumber(command, "--runs", arguments.runs, {1, BatchRequest::kMaxRuns}, "How many runs to play");
    addNumber(command, "--seed", arguments.seed, {0, BatchRequest::kMaxSeed},
              "The first run's seed; each next has one more");
    addNumber(command, "--max-time", arguments.maxSeconds, {0.001, BatchRequest::kMaxSeconds},
              "Seconds after which a run is stopped");
    addNumber(command, "--jobs", arguments.jobs, {1, BatchRequest::kMaxJobs},
              "Threads; the result is the same for any number");
    command
        .add_option_function<std::string>(
            "--shard", [&arguments](const std::string& text) { arguments.shard = parseShard(text); },
            "Play only every Nth run, from run I on; both count from 0")
        ->type_name("I/N");
    addPath(command, "--db", arguments.database, "Record the runs in this database")->type_name("FILE");
}

CLI::Option* addExploring(CLI::App& command, ExploreArguments& arguments) {
    describe(command, static_cast<SimulateArguments&>(arguments));
    command.add_option("--metric", arguments.metric, "The figure to show")->default_str("the game's first");
    command.add_flag("--dry-run", arguments.dryRun, "Only say how many runs it takes, and how long");
    return command.add_option("--vary", arguments.variations, "A parameter and its range; repeatable")
        ->allow_extra_args(false);
}

void describe(CLI::App& command, SweepArguments& arguments) {
    addExploring(command, arguments)->type_name("KEY=LOW:HIGH:STEPS[:log]")->required();
    command.get_option("--runs")->description("How many runs to play in each cell");
}

void describe(CLI::App& command, SensitivityArguments& arguments) {
    arguments.runs = Survey::kUsualRuns;
    arguments.points = Survey::kUsualPoints;
    addExploring(command, arguments)->type_name("KEY=LOW:HIGH");
    addNumber(command, "--points", arguments.points, {1, Survey::kMaxPoints},
              "How many random combinations of values to try");
    command.get_option("--runs")->description("How many runs to play at each point");
    for (const char* flag : {"--shard", "--db"})
        command.remove_option(command.get_option(flag));
}

void describe(CLI::App& command, TuneArguments& arguments) {
    arguments.jobs = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    addPreset(command, arguments.preset);
    command.add_option("--vary", arguments.ranges, "A parameter that may move, and its range; repeatable")
        ->type_name("KEY=LOW:HIGH")
        ->required();
    command.add_option("--target", arguments.targets, "What to aim for, with =, >= or <=; repeatable")
        ->type_name("PLAYER.METRIC=VALUE")
        ->required();
    addPath(command, "-o,--output", arguments.output, "The preset file to write")->type_name("FILE");
    command.add_option("--name", arguments.name, "The written preset's name, if not PRESET's");
    addNumber(command, "--tolerance", arguments.tolerancePercent, {1, 50},
              "How near counts as equal, in percent");
    addNumber(command, "--seed", arguments.seed, {0, BatchRequest::kMaxSeed}, "The search's first seed");
    addNumber(command, "--max-time", arguments.maxSeconds, {0.001, BatchRequest::kMaxSeconds},
              "Seconds after which a run is stopped");
    addNumber(command, "--jobs", arguments.jobs, {1, BatchRequest::kMaxJobs},
              "Threads; the result is the same for any number");
}

void describe(CLI::App& command, CalibrateArguments& arguments) {
    arguments.jobs = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    addPreset(command, arguments.preset);
    addPath(command, "--db", arguments.database, "The database to read")->type_name("FILE")->required();
    addPath(command, "-o,--output", arguments.output, "The player file to write")->type_name("FILE");
    command.add_option("--name", arguments.name, "The written player's name")->capture_default_str();
    command.add_option("--player", arguments.player, "Only these runs: human, or the label of an import");
    command.add_option("--person", arguments.person, "Only this person's runs");
    addNumber(command, "--seed", arguments.seed, {0, BatchRequest::kMaxSeed}, "The bots' first seed");
    addNumber(command, "--jobs", arguments.jobs, {1, BatchRequest::kMaxJobs},
              "Threads; the result is the same for any number");
}

void describe(CLI::App& command, CheckArguments& arguments) {
    describe(command, static_cast<SimulateArguments&>(arguments));
    command.remove_option(command.get_option("--player"));
    command
        .add_option("--require", arguments.requirements, "Such as 'casual.medianSurvival>=45'; repeatable")
        ->type_name("PLAYER.METRIC>=VALUE")
        ->required();
}

void describe(CLI::App& command, ReplayArguments& arguments) {
    constexpr double kMaxId = 1e15;
    addNumber(command, "RUN_ID", arguments.run, {1, kMaxId}, "The run's id in the view \"runs\"")
        ->default_str("")
        ->required();
    addPath(command, "--db", arguments.database, "The database that holds it")->type_name("FILE")->required();
}

void describe(CLI::App& command, MergeArguments& arguments) {
    addPath(command, "OTHER", arguments.sources, "The databases to copy runs from")
        ->type_name("FILE")
        ->required();
    addPath(command, "--db", arguments.database, "The database to add them to")
        ->type_name("FILE")
        ->required();
}

void describe(CLI::App& command, ImportRunsArguments& arguments) {
    addPath(command, "IN", arguments.file, "The CSV file, with one run a row")->type_name("FILE")->required();
    addPath(command, "--db", arguments.database, "The database to add them to")
        ->type_name("FILE")
        ->required();
    command
        .add_option("--column", arguments.columns,
                    "Read a field from the column with that header; repeatable")
        ->type_name("FIELD=HEADER")
        ->allow_extra_args(false);
    command.add_option("--game", arguments.game, "The game of rows that name none")
        ->default_str("their preset's");
    command.add_option("--player", arguments.player, "The player of rows that name none")
        ->type_name("LABEL")
        ->default_str("imported");
    command.add_option("--encoding", arguments.encoding, "The code page, if not Unicode or Windows-1252")
        ->type_name("NAME");
    command.add_option("--decimal", arguments.decimal, "The decimal mark, if the file leaves it open")
        ->check(CLI::IsMember({"point", "comma"}));
    command.add_option("--dates", arguments.dates, "The order of day and month, if the file leaves it open")
        ->check(CLI::IsMember({"dmy", "mdy"}));
}

void describe(CLI::App& command, ExportRunsArguments& arguments) {
    addPath(command, "--db", arguments.database, "The database to read")->type_name("FILE")->required();
    addPath(command, "-o,--output", arguments.file, "The CSV file to write")->type_name("FILE")->required();
}

void describe(CLI::App& command, QuestionArguments& arguments) {
    command.add_option("NAME", arguments.names,
                       "Presets, as NAME or NAME@REVISION; the first is the baseline. Without any, all");
    addPath(command, "--db", arguments.database, "The database to read")->type_name("FILE")->required();
    command.add_option("--game", arguments.game, "The game, if the names and the database leave it open");
    command.add_option("--player", arguments.player, "Whose runs: human, a bot, or the label of an import");
    command.add_option("--cause", arguments.cause,
                       "Count only this outcome as a death, and censor the others");
    command.add_option("--since", arguments.since, "Only runs from this day or time on, in UTC")
        ->type_name("DATE");
    command.add_option("--until", arguments.until, "Only runs up to and on this day or time")
        ->type_name("DATE");
    addNumber(command, "--horizon", arguments.horizon, {0.001, 1e9},
              "Seconds up to which means and causes count")
        ->default_str("");
    command.add_flag("--with-edited", arguments.withEdited, "Count runs that were edited on the way");
    command.add_flag("--with-no-input", arguments.withUnattended, "Count people's runs without any input");
}

void describe(CLI::App& command, ReportArguments& arguments) {
    describe(command, static_cast<QuestionArguments&>(arguments));
    addPath(command, "-o,--output", arguments.output, "The HTML file to write")
        ->type_name("FILE")
        ->required();
}

void describe(CLI::App& command, UnfairArguments& arguments) {
    describe(command, static_cast<QuestionArguments&>(arguments));
    command.remove_option(command.get_option("--horizon"));
    command.get_option("NAME")->description("Presets, as NAME or NAME@REVISION. Without any, all");
    addNumber(command, "--limit", arguments.limit, {1, FairnessRequest::kMaxDeaths},
              "Only the latest so many deaths of each preset and player");
    addNumber(command, "--reaction", arguments.reactionTime, {0, 60},
              "The reaction time in seconds, if not the bot's own, or 0.288 for people")
        ->default_str("");
}

void describe(CLI::App& command, EventsArguments& arguments) {
    command.add_option("RUN_ID", arguments.runs, "Only these runs");
    addPath(command, "--db", arguments.database, "The database that holds them")
        ->type_name("FILE")
        ->required();
    command.add_option("--preset", arguments.preset, "Only this preset's runs");
    command.add_option("--player", arguments.player, "Only this player's runs");
    addNumber(command, "--limit", arguments.limit, {1, BatchRequest::kMaxRuns}, "Only the latest so many")
        ->default_str("");
}

void describe(CLI::App& command, ImportUnityArguments& arguments) {
    addPath(command, "PATH", arguments.path, "A project's folder, a scene, a prefab or a GameBalance asset")
        ->required();
    addPath(command, "-o,--output", arguments.output, "The preset file to write; without it, only review")
        ->type_name("FILE");
    command.add_option("--scene", arguments.scene, "The scene to read, by name or path")->type_name("NAME");
    command.add_option("--name", arguments.name, "The preset's name, if not the project's");
}

void describe(CLI::App& command, ExportUnityArguments& arguments) {
    command.add_option("PRESET", arguments.presets, "Preset files, or names of shipped or workspace presets")
        ->required();
    command.add_option("--set", arguments.assignments, "Change a value in each; repeatable")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    addPath(command, "--workspace", arguments.workspace, "Where to look for presets by name")
        ->type_name("DIR");
    command
        .add_option("--for", arguments.target, "Export for the project that this preset was imported from")
        ->type_name("PRESET");
    addPath(command, "-o,--output", arguments.folder, "The folder to write to")->type_name("DIR")->required();
    command.add_flag("--force", arguments.force, "Replace files that somebody wrote or edited");
}

template <class Arguments>
void addCommand(CLI::App& program, const char* name, const char* summary, int& status) {
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *program.add_subcommand(name, summary);
    describe(command, *arguments);
    command.add_flag("--json", arguments->json, "Print the result as one JSON object");
    command.callback([arguments, &status] { status = run(*arguments); });
}

int parseAndRun(int argc, char** argv) {
    CLI::App program("Simulates, compares and exports Feelbench presets, without a display.",
                     "feelbench-cli");
    program.set_version_flag("--version", "Feelbench " FEELBENCH_VERSION);
    program.require_subcommand(0, 1);

    int status = kDone;
    addCommand<ParamsArguments>(program, "params", "List the parameters of a game or of the player model",
                                status);
    addCommand<SimulateArguments>(program, "simulate", "Let a bot play a batch of runs", status);
    addCommand<SweepArguments>(program, "sweep", "Play a batch for each combination of some values", status);
    addCommand<SensitivityArguments>(program, "sensitivity", "Rank parameters by their effect on a metric",
                                     status);
    addCommand<TuneArguments>(program, "tune", "Find the smallest change that meets targets", status);
    addCommand<CalibrateArguments>(program, "calibrate", "Fit a player to human and imported runs", status);
    addCommand<CheckArguments>(program, "check", "Exit with 1 if a preset breaks a requirement", status);
    addCommand<ReplayArguments>(program, "replay", "Play a recorded run again, and check that it matches",
                                status);
    addCommand<MergeArguments>(program, "merge", "Add the runs of other databases to one", status);
    addCommand<CompareArguments>(program, "compare", "Say how presets differ in their recorded runs", status);
    addCommand<ReportArguments>(program, "report", "Write a comparison as one HTML file", status);
    addCommand<UnfairArguments>(program, "unfair", "Find the deaths that no input could have avoided",
                                status);
    addCommand<EventsArguments>(program, "events", "Replay runs to fill the view \"events\"", status);
    addCommand<ImportRunsArguments>(program, "import-runs", "Add the runs of a CSV file to a database",
                                    status);
    addCommand<ExportRunsArguments>(program, "export-runs", "Write a database's runs as a CSV file", status);
    addCommand<ImportUnityArguments>(program, "import-unity", "Make a preset from a Unity project", status);
    addCommand<ExportUnityArguments>(program, "export-unity", "Write presets as GameBalance assets for Unity",
                                     status);

    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? kDone : kBadInput;
    }
    if (program.get_subcommands().empty()) {
        fmt::print(stderr, "{}", program.help());
        return kBadInput;
    }
    if (std::fflush(stdout) != 0)
        throw std::runtime_error("the result could not be written to standard output");
    return status;
}

} // namespace
} // namespace feelbench::cli

int main(int argc, char** argv) {
    using namespace feelbench;
    try {
        return cli::parseAndRun(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "feelbench-cli: %s\n", error.what());
        return dynamic_cast<const InputError*>(&error) ? cli::kBadInput : cli::kFailed;
    }
}
