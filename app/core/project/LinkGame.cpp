#include "app/core/project/LinkGame.h"

#include "app/core/link/RunningGame.h"
#include "app/core/workspace/AddedGames.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"

namespace feelbench {
namespace {

GameFile noteLink(const Workspace& workspace, const GameFile& game, const link::Hello& hello) {
    GameFile noted;
    updateGame(workspace, game, [&](GameFile& file) {
        file.players =
            hello.players.empty() ? std::vector{Bot().name} : hello.players; // none would unlink it
        file.mapPlane = file.mapPlane.value_or(hello.mapPlane.value_or(MapPlane::XY));
        // Endings that have gone stay, since stored runs have them.
        for (const Outcome& ending : hello.endings) {
            if (const auto known = std::ranges::find(file.endings, ending.name, &Outcome::name);
                known != file.endings.end())
                known->died = ending.died;
            else if (file.endings.size() < GameFile::kMaxEndings)
                file.endings.push_back(ending);
        }
        noted = file;
    });
    return noted;
}

} // namespace

link::Launch launchFor(const std::filesystem::path& project, const std::string& command,
                       const std::string& id, const Workspace& workspace) {
    link::Launch launch{command, std::filesystem::current_path(), !project.empty()};
    if (launch.isProject) {
        if (std::error_code ignored; !std::filesystem::is_directory(project, ignored))
            throw InputError(localised("{}: there is no such folder", textOf(project)));
        launch.folder = std::filesystem::canonical(project);
        launch.engine = link::isGodotProject(launch.folder) ? Engine::Godot : Engine::None;
    }
    const std::string knownId = id.empty() && launch.isProject ? gameReadFrom(launch.folder, workspace) : id;
    if (const std::optional<GameFile> known = knownId.empty() ? std::nullopt : readGame(workspace, knownId)) {
        const auto folder = rememberedProject(ProjectKey::ofGame(workspace, knownId));
        if (!launch.isProject && folder)
            launch = {command, *folder, true, known->engine};
        if (const auto before = link::rememberedLaunch(workspace, *known); before && command.empty())
            launch.command = before->command;
    }
    if (launch.command.empty() && launch.engine == Engine::Godot)
        launch.command = "godot";
    return launch;
}

link::Hello greet(const link::Launch& launch, const std::stop_token& stop) {
    launch.importAssets(true, stop);
    const auto game = link::RunningGame::start(launch, link::Mode::Batch, stop);
    if (!game)
        throw InputError(localised("it was cancelled"));
    return game->hello();
}

link::Hello greetToAdd(const link::Launch& launch, const std::stop_token& stop) {
    link::Hello hello = greet(launch, stop);
    if (!hello.problems.empty())
        throw InputError(joined(hello.problems, "; "));
    return hello;
}

GameDraft draftOfHello(const link::Hello& hello, const link::Launch& launch, const Workspace& workspace,
                       const std::string& id) {
    unity::Survey survey{launch.isProject ? launch.folder : std::filesystem::path(),
                         hello.title.empty() ? textOf(launch.folder.filename()) : hello.title,
                         {}};
    for (const ProjectParam& one : hello.parameters)
        survey.offers.push_back({one, true});
    survey.warnings = hello.warnings;
    return draftOf(std::move(survey), launch.engine, workspace, id);
}

GameFile saveLink(const Workspace& workspace, const GameFile& game, const link::Hello& hello,
                  const link::Launch& launch) {
    GameFile noted = noteLink(workspace, game, hello);
    link::rememberLaunch(workspace, game.id, launch);
    return noted;
}

GameFile linkUnityProject(const Workspace& workspace, const GameFile& game,
                          const std::filesystem::path& project, const link::Hooks& hooks) {
    link::installAddOn(project, hooks, game);
    link::Hello hello;
    hello.players = game.players.empty() ? std::vector{Bot().name} : game.players;
    hello.mapPlane = MapPlane::XZ;
    hello.endings = {{"death", "death"}};
    for (const auto* flags : {&hooks.ends, &hooks.wins}) {
        for (const std::string& flag : *flags) {
            const std::string name = flag.substr(flag.rfind(':') + 1);
            hello.endings.push_back({name, name, flags == &hooks.ends});
        }
    }
    return noteLink(workspace, game, hello);
}

} // namespace feelbench
