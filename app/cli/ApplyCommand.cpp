#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "app/cli/PresetArguments.h"
#include "app/core/project/Apply.h"
#include "app/core/project/ProjectFolders.h"
#include "presets/ValueJson.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"

#include <cmath>

namespace feelbench::cli {
namespace {

struct ApplyArguments {
    PresetArguments preset;
    std::string project;
    bool dryRun = false;
    bool force = false;
    bool undo = false;
    bool json = false;
};

void declare(Command& command, ApplyArguments& arguments) {
    declarePreset(command, arguments.preset);
    command.options.front().isRequired = false; // for --undo
    command.path("--project DIR", arguments.project, "The project to write to")
        .byDefault("the one that the game was added or imported from on this computer");
    command.toggle("--dry-run", arguments.dryRun, "List the changes, and write nothing");
    command.toggle("--force", arguments.force,
                   "Also write over values that somebody changed in the project since it was read");
    command.toggle(
        "--undo", arguments.undo,
        "Undo the last apply to the project. Without `PRESET` or `--project`, the workspace's last");
}

ProjectKey keyOf(const Preset& preset, const ApplyArguments& arguments, const Workspace& workspace) {
    const std::string& named = arguments.preset.preset;
    return ProjectKey::ofPreset(preset, workspace,
                                namesAFile(named)
                                    ? std::filesystem::absolute(pathFromText(named)).parent_path()
                                    : workspace.presets());
}

std::filesystem::path projectOf(const ProjectKey& key, const ApplyArguments& arguments) {
    if (!arguments.project.empty())
        return pathFromText(arguments.project);
    if (const auto remembered = rememberedProject(key))
        return *remembered;
    if (arguments.preset.preset.empty())
        throw InputError("there is no apply to undo from this workspace; name a project with --project DIR");
    throw InputError(
        fmt::format("the project of {} is not known on this computer; name it with --project DIR",
                    inQuotes(arguments.preset.preset)));
}

Json jsonOfFieldValue(const FieldValue& value) {
    if (!value.name.empty())
        return value.isSwitch ? Json(value.number != 0) : Json(value.name);
    return numberAs<Json>(value.number);
}

Json jsonOfChange(const FieldChange& change) {
    Json json{{"key", change.key},
              {"file", change.place.file},
              {"object", change.object},
              {"field", change.place.field},
              {"from", jsonOfFieldValue(change.from)},
              {"to", jsonOfFieldValue(change.to)}};
    if (change.read)
        json["read"] = jsonOfFieldValue(*change.read);
    return json;
}

Json jsonOf(const ApplyPlan& plan, bool isWritten) {
    Json json{{"project", textOf(plan.project)}, {"written", isWritten}};
    for (const char* list : {"changes", "conflicts", "followers", "skipped"})
        json[list] = Json::array();
    for (const FieldChange& change : plan.changes) {
        json["changes"].push_back(jsonOfChange(change));
        if (change.read)
            json["conflicts"].push_back(jsonOfChange(change));
    }
    for (const FieldChange& change : plan.followers)
        json["followers"].push_back(jsonOfChange(change));
    for (const auto& [key, reason] : plan.skipped)
        json["skipped"].push_back({{"key", key}, {"reason", reason}});
    json["warnings"] = plan.warnings;
    return json;
}

void printChanges(const std::vector<FieldChange>& changes) {
    Table table;
    std::string_view file;
    for (const FieldChange& change : changes) {
        if (std::exchange(file, change.place.file) != change.place.file)
            table.push_back({change.place.file});
        table.push_back(
            {"  " + change.object, change.place.field, change.from.text() + " → " + change.to.text()});
        if (change.read)
            table.back().push_back("CONFLICT: it was " + change.read->text() + " when it was read");
        else if (change.makesOverride)
            table.back().emplace_back("a new override");
    }
    print(table);
}

void printPlan(const ApplyPlan& plan, bool isWritten) {
    printChanges(plan.changes);
    if (!plan.followers.empty())
        fmt::print("Through prefabs, that changes {} more.\n", plan.followers.size());
    for (const auto& [key, reason] : plan.skipped)
        fmt::print("Skipped {}: {}.\n", key, reason);
    if (plan.changes.empty())
        fmt::print("Nothing to change in {}.\n", textOf(plan.project));
    else
        fmt::print("{} {} in {} of {}.\n", isWritten ? "Changed" : "Would change",
                   counted(std::ssize(plan.changes), "field"), counted(std::ssize(plan.files), "file"),
                   textOf(plan.project));
}

std::set<std::size_t> namedIn(const std::vector<std::string>& assignments, const Schema& schema) {
    std::set<std::size_t> named;
    for (const std::string_view assignment : assignments)
        named.insert(schema.indexOf(trimmed(assignment.substr(0, assignment.find('=')))));
    return named;
}

int run(const ApplyArguments& arguments) {
    const bool hasPreset = !arguments.preset.preset.empty();
    if (!hasPreset && !arguments.undo)
        throw InputError("PRESET is required, unless it is an --undo");
    if (arguments.undo && !arguments.preset.assignments.empty())
        throw InputError("--undo excludes --set");
    const Workspace workspace = workspaceAt(arguments.preset.workspace, arguments.preset.games);
    const std::optional<Preset> preset = hasPreset ? std::optional(arguments.preset.resolve()) : std::nullopt;
    const ProjectKey key = preset ? keyOf(*preset, arguments, workspace) : ProjectKey::ofLastApply(workspace);
    const std::filesystem::path project = projectOf(key, arguments);
    const ApplyPlan plan = preset && !arguments.undo
                               ? planApply({*preset, workspace, project,
                                            namedIn(arguments.preset.assignments, preset->values.schema())})
                               : planUndo(project);

    std::ranges::for_each(plan.warnings, warn);
    const bool isRefused = plan.conflicts() > 0 && !arguments.force;
    const bool writes = !isRefused && !arguments.dryRun;
    if (writes) {
        if (const auto known = rememberedProject(key); !known || !std::filesystem::exists(*known))
            rememberProject(key, plan.project);
        carryOut(plan, workspace);
    }
    if (arguments.json)
        print(jsonOf(plan, writes && !plan.files.empty()));
    else
        printPlan(plan, writes);
    if (!isRefused)
        return kDone;
    const FieldChange& first = *std::ranges::find_if(
        plan.changes, [](const FieldChange& change) { return change.read.has_value(); });
    throw InputError(fmt::format(
        "somebody has changed {} in the project, so nothing was written. In {}, {} was {} and is {} "
        "now, where this would write {}. --force writes over that",
        counted(plan.conflicts(), "value"), first.place.file, first.place.field,
        first.read.value_or(first.from).text(), first.from.text(), first.to.text()));
}

} // namespace

Command applyCommand() {
    return makeCommand<ApplyArguments>(
        {"apply", "Write a preset's values into its Unity or Godot project",
         "It lists each change as old → new, and changes no other byte. All files are written, or none. A "
         "value that "
         "somebody has changed in the project since it was read is a conflict, and the status is 2."},
        declare, run);
}

} // namespace feelbench::cli
