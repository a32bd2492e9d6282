#include "app/cli/Commands.h"
#include "app/cli/ParameterOutput.h"
#include "app/cli/PresetArguments.h"
#include "app/core/project/AddGame.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"

#include <algorithm>

namespace feelbench::cli {
namespace {

struct AddGameArguments : CommonArguments {
    std::string path;
    std::string id;
    std::vector<std::string> picks;
    bool all = false;
    std::string workspace;
};

void declare(Command& command, AddGameArguments& arguments) {
    command
        .path("PATH", arguments.path,
              "A Unity project's folder. One of its scenes, prefabs or assets picks that file")
        .required();
    command.text("--id ID", arguments.id, "The game's id: up to 40 small letters, digits and hyphens")
        .byDefault("that of the game read from there before, or else the folder's name");
    command
        .texts("--pick TEXT", arguments.picks,
               "Take the fields that have this in their key, file, object, class or path, in any letter case")
        .byDefault("all; for a game that is there already, as it was picked");
    command.toggle("--all", arguments.all, "Take all fields, though only some were picked before");
    declareWorkspace(command, arguments.workspace);
}

/// Picks add to those of earlier readings, since presets may have tuned those.
std::vector<bool> chooseOffers(GameDraft& draft, const AddGameArguments& arguments) {
    std::vector<std::string> picks = arguments.picks;
    if (picks.empty() && !draft.survey.givenFile.empty())
        picks.push_back(draft.survey.givenFile);
    if (arguments.all || (picks.empty() && draft.isNew))
        picks = {""};

    std::vector<bool> chosen = draft.usualChoice();
    for (const std::string& pick : picks) {
        bool isFound = false;
        for (std::size_t index = 0; index < chosen.size(); ++index)
            if (pick.empty() || draft.survey.offers[index].matches(pick))
                chosen[index] = isFound = true;
        if (!isFound)
            throw InputError(
                fmt::format("--pick: none of the project's {} has {} in its key, file, object, class or path",
                            counted(std::ssize(chosen), "field"), inQuotes(pick)));
        if (std::ranges::count(draft.game.picks, pick) == 0)
            draft.game.picks.push_back(pick);
    }
    if (const auto left = std::ranges::count(chosen, false); picks.empty() && left > 0)
        warn(fmt::format("it keeps to the fields that were picked before; --all takes the other {} too",
                         left));
    return chosen;
}

int run(const AddGameArguments& arguments) {
    const Workspace workspace = workspaceAt(arguments.workspace, arguments.games);
    GameDraft draft = readProject(pathFromText(arguments.path), workspace, arguments.id);
    std::ranges::for_each(draft.survey.warnings, warn);
    const std::vector<bool> chosen = chooseOffers(draft, arguments);
    const GameAdded added = addGame(draft, chosen, workspace);
    if (arguments.json) {
        print(Json{
            {"game", added.game.id}, {"preset", added.preset}, {"parameters", jsonOfParameters(added.game)}});
        return kDone;
    }
    std::string parameters = fmt::format("{} of {}", fmt::group_digits(std::ranges::count(chosen, true)),
                                         counted(std::ssize(chosen), "field"));
    if (!draft.isNew)
        parameters += fmt::format("; {} new, {} gone", added.newParameters,
                                  std::ranges::count(added.game.parameters, true, &ProjectParam::isGone));
    print(Table{{"Game", added.game.id},
                {"Project", textOf(draft.survey.root)},
                {"Parameters", parameters + ", which `params --game " + added.game.id + "` lists"},
                {"Preset", added.preset}});
    return kDone;
}

} // namespace

Command addGameCommand() {
    return makeCommand<AddGameArguments>({"add-game", "Make a game of any Unity project",
                                          "Its parameters are the numbers, switches and enums that its own "
                                          "scripts save. It reads the project, runs "
                                          "nothing, and makes a preset with the project's values. Given "
                                          "again, it brings the game up to date."},
                                         declare, run);
}

} // namespace feelbench::cli
