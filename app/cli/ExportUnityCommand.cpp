#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "app/cli/PresetArguments.h"
#include "presets/unity/export/Export.h"
#include "simcore/base/InputError.h"
#include "simcore/files/Files.h"

#include <fmt/ranges.h>

#include <set>

namespace feelbench::cli {
namespace {

struct ExportUnityArguments : CommonArguments {
    std::vector<std::string> presets;
    std::vector<std::string> assignments;
    std::string workspace;
    std::string target;
    std::string folder;
    bool force = false;
};

void declare(Command& command, ExportUnityArguments& arguments) {
    command.texts("PRESET", arguments.presets, "Preset files, or names of shipped or workspace presets")
        .required();
    command.path("-o,--output DIR", arguments.folder, "The folder to write to. It is made if need be")
        .required();
    command.text("--for PRESET", arguments.target,
                 "Use the field names of the project that this preset was imported from");
    command.texts("--set KEY=VALUE", arguments.assignments, "Change a value in each preset");
    declareWorkspace(command, arguments.workspace);
    command.toggle(
        "--force", arguments.force,
        "Replace files that somebody wrote or edited. Without it, one such file stops the whole export");
}

using State = unity::ExportFile::State;

void refuseToReplace(const unity::ExportPlan& plan) {
    std::string refusal;
    for (const unity::ExportFile& file : plan.files)
        if (file.needsPermission())
            refusal +=
                fmt::format("{}: {}\n", textOf(file.path),
                            file.state == State::Edited ? "it has been edited since the last export"
                                                        : "no earlier export is known to have written it");
    if (!refusal.empty())
        throw InputError(refusal + "Nothing was written. Choose another folder, or replace with --force");
}

Json jsonOf(const unity::ExportPlan& plan) {
    Json json{{"files", Json::array()}, {"written", Json::array()}, {"shortfalls", Json::array()}};
    for (const unity::ExportFile& file : plan.files) {
        json["files"].push_back(textOf(file.path));
        if (file.state != State::Unchanged)
            json["written"].push_back(textOf(file.path));
    }
    for (const unity::Shortfall& shortfall : plan.shortfalls)
        json["shortfalls"].push_back(
            {{"preset", shortfall.preset}, {"key", shortfall.param->key}, {"reason", shortfall.reason}});
    return json;
}

void report(const unity::ExportPlan& plan) {
    Table table;
    for (const unity::ExportFile& file : plan.files)
        if (file.path.extension() != ".meta")
            table.push_back({file.state == State::Unchanged ? "unchanged" : "written", textOf(file.path)});
    print(table);

    using Kind = unity::Shortfall::Kind;
    std::map<Kind, std::set<std::string>> keys;
    for (const unity::Shortfall& shortfall : plan.shortfalls)
        if (shortfall.kind != Kind::NoField && shortfall.kind != Kind::MaybeInexact)
            fmt::print("{}, {}: {}\n", shortfall.preset, shortfall.param->key, shortfall.reason);
        else
            keys[shortfall.kind].insert(shortfall.param->key);
    for (const auto& [kind, names] : keys)
        fmt::print("{}: {}\n",
                   kind == Kind::NoField ? "No field in the project"
                                         : "Rounded if the script declares an int",
                   fmt::join(names, ", "));
}

int run(const ExportUnityArguments& arguments) {
    unity::ExportRequest request{{}, pathFromText(arguments.folder)};
    for (const std::string& preset : arguments.presets)
        request.presets.push_back(
            PresetArguments{preset, arguments.assignments, arguments.workspace, arguments.games}.resolve());
    if (!arguments.target.empty())
        request.target =
            PresetArguments{arguments.target, {}, arguments.workspace, arguments.games}.resolve();

    const unity::ExportPlan plan = unity::planExport(request);
    if (!arguments.force)
        refuseToReplace(plan);
    unity::writeExport(plan);
    if (arguments.json)
        print(jsonOf(plan));
    else
        report(plan);
    return kDone;
}

} // namespace

Command exportUnityCommand() {
    return makeCommand<ExportUnityArguments>({"export-unity", "Write presets as GameBalance assets for Unity",
                                              "The scripts that apply them come too. It lists the values "
                                              "that will not reach the game as they are."},
                                             declare, run);
}

} // namespace feelbench::cli
