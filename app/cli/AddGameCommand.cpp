#include "app/cli/Commands.h"
#include "app/cli/ParameterOutput.h"
#include "app/cli/PresetArguments.h"
#include "app/core/project/LinkGame.h"
#include "app/core/workspace/AddedGames.h"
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
    bool link = false;
    bool unlink = false;
    std::string command;
    link::Hooks hooks;
    std::string workspace;
};

void declare(Command& command, AddGameArguments& arguments) {
    command.path(
        "PATH", arguments.path,
        "A Unity or Godot project's folder, or that of a game with a `--command`. One of Unity's scenes, "
        "prefabs or assets picks that file");
    command.text("--id ID", arguments.id, "The game's id: up to 40 small letters, digits and hyphens")
        .byDefault("that of the game read from there before, or else the folder's name");
    command
        .texts("--pick TEXT", arguments.picks,
               "Take the fields that have this in their key, file, object, class or path, in any letter case")
        .byDefault("all; for a game that is there already, as it was picked");
    command.toggle("--all", arguments.all, "Take all fields, though only some were picked before");
    command.toggle("--link", arguments.link,
                   "Also write the link's add-on into the project. Godot's needs it");
    command.toggle("--unlink", arguments.unlink, "Take the add-on out of the project, and do nothing else");
    command
        .text("--command COMMAND", arguments.command,
              "What starts the game: a program and its arguments, with no shell. It is run once now, and "
              "remembered")
        .byDefault("as before, or `godot` for Godot");
    command.texts(
        "--ends NODE:SIGNAL", arguments.hooks.ends,
        "A signal that ends a run in a death. A node is a path from the scene's root, which is `.`. In "
        "Unity it is a class, and a flag that turns true");
    command.texts("--wins NODE:SIGNAL", arguments.hooks.wins, "The same for an ending that is no death");
    command.text("--starts NODE:METHOD", arguments.hooks.starts, "What to call to start a run")
        .byDefault("as before, or else a run starts with its scene");
    command.text("--score NODE:PROPERTY", arguments.hooks.score, "What holds the score");
    command.text("--scene SCENE", arguments.hooks.scene, "The scene in which a run is played")
        .byDefault("as before, or else the main scene");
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
        bool isFound = pick.empty();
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

/// Those that are given, and for the rest those of before.
link::Hooks hooksFor(const std::filesystem::path& project, const link::Hooks& given) {
    link::Hooks hooks = link::installedHooks(project).value_or(link::Hooks());
    if (!given.ends.empty() || !given.wins.empty())
        std::tie(hooks.ends, hooks.wins) = std::tie(given.ends, given.wins);
    for (const auto part : {&link::Hooks::scene, &link::Hooks::starts, &link::Hooks::score})
        if (!(given.*part).empty())
            hooks.*part = given.*part;
    return hooks;
}

void checkHooksHaveAddOn(const AddGameArguments& arguments, bool hasAddOn) {
    if (!hasAddOn && arguments.hooks != link::Hooks())
        throw InputError(
            "--ends, --wins, --starts, --score and --scene are for the add-on, so they need --link");
}

struct Addition {
    GameDraft draft;
    std::vector<bool> chosen{};
    GameAdded added{};

    void save(const AddGameArguments& arguments, const Workspace& workspace) {
        std::ranges::for_each(draft.survey.warnings, warn);
        chosen = chooseOffers(draft, arguments);
        added = addGame(draft, chosen, workspace);
    }
};

Addition addUnityProject(const std::filesystem::path& path, const AddGameArguments& arguments,
                         const Workspace& workspace) {
    Addition addition{readProject(path, workspace, arguments.id)};
    const std::filesystem::path& project = addition.draft.survey.root;
    const bool hasAddOn = arguments.link || link::installedHooks(project);
    checkHooksHaveAddOn(arguments, hasAddOn);
    addition.save(arguments, workspace);
    GameFile& game = addition.added.game;
    if (hasAddOn)
        game = linkUnityProject(workspace, game, project, hooksFor(project, arguments.hooks));
    if (!arguments.command.empty()) {
        const link::Launch launch{arguments.command, project, true, Engine::Unity};
        game = saveLink(workspace, game, greetToAdd(launch), launch);
    }
    return addition;
}

Addition addRunningGame(const link::Launch& launch, const AddGameArguments& arguments,
                        const Workspace& workspace) {
    checkHooksHaveAddOn(arguments, launch.engine == Engine::Godot);
    if (launch.engine == Engine::Godot) {
        if (!arguments.link && !link::installedHooks(launch.folder))
            throw InputError(
                "a Godot project needs --link, since the add-on is what reads it. That writes "
                "addons/feelbench and override.cfg into the project, and --unlink takes them out");
        link::installAddOn(launch.folder, hooksFor(launch.folder, arguments.hooks));
    }
    const link::Hello hello = greetToAdd(launch);
    if (launch.engine == Engine::Godot && hello.endings.empty())
        warn("no signal ends a run, so each will reach its time limit. --ends can be: " +
             std::string(cutTo(joined(hello.candidates.endings), 1000)));
    Addition addition{draftOfHello(hello, launch, workspace, arguments.id)};
    addition.save(arguments, workspace);
    addition.added.game = saveLink(workspace, addition.added.game, hello, launch);
    return addition;
}

Addition add(const AddGameArguments& arguments, const Workspace& workspace) {
    std::filesystem::path path = pathFromText(arguments.path);
    path = path.filename() == "project.godot" ? std::filesystem::absolute(path).parent_path() : path;
    if (!arguments.id.empty())
        checkGameId(arguments.id);
    arguments.hooks.check();
    if (std::error_code ignored; !path.empty() && !std::filesystem::is_directory(path, ignored))
        return addUnityProject(path, arguments, workspace);

    const link::Launch launch = launchFor(path, arguments.command, arguments.id, workspace);
    const std::string id = arguments.id.empty() ? gameReadFrom(launch.folder, workspace) : arguments.id;
    const std::optional<GameFile> known =
        id.empty() || !launch.isProject ? std::nullopt : readGame(workspace, id);
    const bool isUnity =
        arguments.link || launch.command.empty() || (known && known->engine == Engine::Unity);
    if (launch.engine != Engine::Godot && launch.isProject && isUnity)
        return addUnityProject(launch.folder, arguments, workspace);
    if (launch.command.empty())
        throw InputError("PATH or --command is required");
    return addRunningGame(launch, arguments, workspace);
}

int unlink(const AddGameArguments& arguments) {
    const std::filesystem::path project = pathFromText(arguments.path);
    if (project.empty() || !link::installedHooks(project))
        throw InputError("--unlink needs the PATH of a project that has the add-on");
    link::removeAddOn(project);
    print(arguments.json, Json{{"unlinked", arguments.path}},
          Table{{"The add-on is gone from " + arguments.path}});
    return kDone;
}

int run(const AddGameArguments& arguments) {
    if (arguments.unlink)
        return unlink(arguments);
    const auto [draft, chosen, added] = add(arguments, workspaceAt(arguments.workspace, arguments.games));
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
    Table table{{"Game", added.game.id},
                {"Parameters", parameters + ", which `params --game " + added.game.id + "` lists"},
                {"Preset", added.preset}};
    if (!draft.survey.root.empty())
        table.push_back({"Project", textOf(draft.survey.root)});
    if (!added.game.players.empty())
        table.insert(table.end(), {{"Players", joined(added.game.players)},
                                   {"Endings", joined(added.game.endings, ", ", &Outcome::name)}});
    print(table);
    return kDone;
}

} // namespace

Command addGameCommand() {
    return makeCommand<AddGameArguments>(
        {"add-game", "Make a game of a Unity or Godot project, or of any program that has the link",
         "A Unity project is only read, for the numbers, switches and enums that its own scripts save. Any "
         "other game "
         "is started once, and describes itself. It makes a preset with the game's own values. Given again, "
         "it brings "
         "the game up to date."},
        declare, run);
}

} // namespace feelbench::cli
