#include "app/cli/Commands.h"
#include "app/cli/Output.h"
#include "app/cli/PresetArguments.h"
#include "app/core/project/ProjectFolders.h"
#include "presets/unity/import/Import.h"
#include "simcore/base/InputError.h"
#include "simcore/files/Files.h"

#include <fmt/ranges.h>

namespace feelbench::cli {
namespace {

struct ImportUnityArguments {
    GameList games;
    std::string path;
    std::string output;
    std::string scene;
    std::string name;
    std::string workspace;
    std::vector<std::string> choices;
    bool json = false;
};

void declare(Command& command, ImportUnityArguments& arguments) {
    command.path("PATH", arguments.path, "A project's folder, a scene, a prefab or a `GameBalance.asset`")
        .required();
    command.path("-o,--output FILE", arguments.output,
                 "The preset file to write. Without it, nothing is written");
    command.text("--scene NAME", arguments.scene, "The scene to read, by name or path");
    command.text("--name NAME", arguments.name, "The preset's name").byDefault("the project's");
    command.texts("--set KEY=VALUE", arguments.choices,
                  "Say what the project's code does, for a value that no field holds");
    declareWorkspace(command, arguments.workspace);
}

Json jsonOf(const unity::Review& review) {
    const Preset& preset = review.preset;
    Json imported = Json::array();
    for (const auto& [param, finding] : review.imported)
        imported.push_back({{"key", param->key},
                            {"value", jsonOfValue(*param, finding.value)},
                            {"file", finding.file},
                            {"object", finding.object},
                            {"field", finding.field},
                            {"guess", finding.guess},
                            {"flagged", finding.flagged},
                            {"reaches", preset.project && !preset.project->obstacleTo(*param, preset.values)},
                            {"note", finding.note}});
    Json defaulted = Json::array();
    for (const Param* param : review.defaulted)
        defaulted.push_back(param->key);
    Json ignored = Json::array();
    for (const auto& [file, object, field, value, reason] : review.ignored)
        ignored.push_back(
            {{"file", file}, {"object", object}, {"field", field}, {"value", value}, {"reason", reason}});
    Json differences = Json::array();
    for (const auto& [text, file, line] : review.differences)
        differences.push_back({{"text", text}, {"file", file}, {"line", line > 0 ? Json(line) : Json()}});
    return {{"name", preset.name},       {"scene", review.scene},       {"scenes", review.scenes},
            {"rules", review.rules},     {"evidence", review.evidence}, {"imported", imported},
            {"defaulted", defaulted},    {"ignored", ignored},          {"warnings", review.warnings},
            {"differences", differences}};
}

void printReview(const unity::Review& review) {
    fmt::print("{}, from {}\n", review.preset.name, review.scene);
    if (review.scenes.size() > 1)
        fmt::print("Choose with --scene among: {}\n", fmt::join(review.scenes, ", "));
    if (!review.rules.empty())
        fmt::print("It follows the {} rules: {}.\n", review.rules, review.evidence);

    if (!review.differences.empty())
        fmt::print("\nHow the project differs\n");
    for (const unity::Difference& difference : review.differences)
        fmt::print("- {}\n", difference.withPlace());

    fmt::print("\nImported\n");
    Table imported{{"key", "value", "file", "object", "field", "note"}};
    for (const auto& [param, finding] : review.imported)
        imported.push_back({param->key, review.textOf(*param), textOf(pathFromText(finding.file).filename()),
                            finding.object, finding.field,
                            fmt::format("{}{}{}", finding.flagged ? "CHECK: " : "",
                                        finding.guess ? "GUESS: " : "", finding.note)});
    print(imported);

    std::vector<std::string> keys;
    for (const Param* param : review.defaulted)
        keys.push_back(param->key);
    if (!keys.empty())
        fmt::print("\nKept their defaults\n{}\n", fmt::join(keys, ", "));

    Table ignored;
    for (const unity::Ignored& one : review.ignored)
        ignored.push_back({one.object, one.field, one.value, one.reason});
    if (!ignored.empty()) {
        fmt::print("\nIgnored\n");
        print(ignored);
    }
}

unity::Review reviewFor(const ImportUnityArguments& arguments) {
    try {
        return unity::importFrom(pathFromText(arguments.path),
                                 workspaceAt(arguments.workspace, arguments.games).games, arguments.scene);
    } catch (const unity::AnotherGame& error) {
        throw InputError(fmt::format("{}. The command add-game takes any project", error.what()));
    }
}

void save(const unity::Review& review, const std::filesystem::path& file) {
    writeFileAtomically(file, formatPreset(review.preset));
    try {
        if (review.preset.project)
            rememberProject(
                ProjectKey::ofPreset(review.preset, {}, std::filesystem::absolute(file).parent_path()),
                review.root);
    } catch (const std::runtime_error& error) {
        warn(fmt::format("{}, so apply will need --project", error.what()));
    }
}

int run(const ImportUnityArguments& arguments) {
    unity::Review review = reviewFor(arguments);
    if (!arguments.name.empty())
        review.preset.name = checkedName(arguments.name);
    try {
        const Values chosen = review.preset.values.with(arguments.choices);
        for (const std::size_t index : chosen.differences(review.preset.values))
            review.choose(chosen.schema()[index], chosen[index]);
    } catch (const InputError& error) {
        throw InputError(std::string("--set: ") + error.what());
    }
    if (!arguments.output.empty())
        save(review, pathFromText(arguments.output));

    for (const std::string& warning : review.warnings)
        warn(warning);
    if (arguments.json)
        print(jsonOf(review));
    else
        printReview(review);
    return kDone;
}

} // namespace

Command importUnityCommand() {
    return makeCommand<ImportUnityArguments>({"import-unity", "Make a preset from a Unity copy of the tunnel",
                                              "Prints a review: how the project differs, what was imported "
                                              "and from where, what kept its default, and what was ignored."},
                                             declare, run);
}

} // namespace feelbench::cli
