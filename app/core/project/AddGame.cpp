#include "app/core/project/AddGame.h"

#include "app/core/project/ProjectFolders.h"
#include "app/core/workspace/AddedGames.h"
#include "presets/PresetLibrary.h"
#include "presets/link/AddOn.h"
#include "presets/unity/survey/Update.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"
#include "simcore/files/Unicode.h"

#include <algorithm>

namespace feelbench {
namespace {

bool isSameFolder(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code ignored;
    return std::filesystem::equivalent(a, b, ignored);
}

/// A game of that name may be another project's. It is this one's if it has no other, and shares a field with
/// it.
bool couldBeOf(const unity::Survey& survey, const GameFile& game, const Workspace& workspace) {
    const auto project = rememberedProject(ProjectKey::ofGame(workspace, game.id));
    if (std::error_code ignored; project && std::filesystem::exists(*project, ignored))
        return false;
    std::set<unity::FieldPlace> places;
    for (const ProjectParam& one : game.parameters)
        places.insert(one.place);
    return places.empty() || std::ranges::any_of(survey.offers, [&places](const unity::Offer& offer) {
               return places.contains(offer.place);
           });
}

std::string idFor(const unity::Survey& survey, const Workspace& workspace) {
    if (std::string known = gameReadFrom(survey.root, workspace); !known.empty())
        return known;
    const std::string id = gameIdFor(survey.name);
    const std::optional<GameFile> known = readGame(workspace, id);
    return !known || couldBeOf(survey, *known, workspace) ? id : unusedGameId(workspace, id);
}

std::string usableTitle(const std::string& name) {
    try {
        return checkedName(cutTo(wellFormed(name), kMaxNameBytes));
    } catch (const InputError&) {
        return gameIdFor(name);
    }
}

/// `game`'s parameters, with the project's values as that description had them.
Values projectValuesIn(const GameFile& description, const GameDescription& game) {
    Values values(game.schema());
    for (const ProjectParam& one : description.parameters)
        if (const auto index = game.schema().find(one.param.key))
            values.set(*index, one.value);
    return values;
}

/// The preset that is named after the game follows the project, until somebody tunes it. No tweak is
/// overwritten.
std::string presetOfProject(const GameFile& before, const GameFile& after, const Workspace& workspace) {
    std::vector<std::string> saidElsewhere;
    const GameList games = withGamesOf(workspace, saidElsewhere);
    const GameDescription& game = findGame(games, after.id);
    const Values values = projectValuesIn(after, game);
    PresetLibrary library(workspace.presets(), gamePresets(games));

    if (const PresetLibrary::Entry* named = library.find(after.title);
        named && !named->isShipped() && named->preset.game == &game &&
        (named->preset.values == projectValuesIn(before, game) || named->preset.values == values)) {
        Preset preset = named->preset;
        if (std::exchange(preset.values, values) != values)
            library.save(preset);
        return preset.name;
    }
    for (const PresetLibrary::Entry& entry : library.entries())
        if (!entry.isShipped() && entry.preset.values == values)
            return entry.preset.name;
    const std::string name = library.unusedName(after.title);
    library.add({&game, name, values});
    return name;
}

} // namespace

std::vector<bool> GameDraft::usualChoice() const {
    std::vector<bool> chosen;
    for (const unity::Offer& offer : survey.offers) {
        const auto matchesIt = [&offer](const std::string& pick) {
            return pick.empty() || offer.matches(pick);
        };
        chosen.push_back(offer.isInGame ? !offer.isLeftOut : std::ranges::any_of(game.picks, matchesIt));
    }
    return chosen;
}

GameDraft readProject(const std::filesystem::path& path, const Workspace& workspace, const std::string& id,
                      const std::stop_token& stop) {
    if (!id.empty())
        checkGameId(id);
    unity::Survey survey = unity::surveyProject(path, stop);
    if (survey.offers.empty())
        throw InputError(
            survey.warnings.empty()
                ? localised("{}: no script of this project saves a number, a switch or an enum", textOf(path))
                : survey.warnings.front());
    return draftOf(std::move(survey), Engine::Unity, workspace, id);
}

GameDraft draftOf(unity::Survey survey, Engine engine, const Workspace& workspace, const std::string& id) {
    GameDraft draft{std::move(survey), {}};
    const std::string chosenId = id.empty() ? idFor(draft.survey, workspace) : id;
    std::optional<GameFile> known = readGame(workspace, chosenId);
    draft.isNew = !known || known->parameters.empty();
    draft.game = known ? std::move(*known) : GameFile{chosenId, usableTitle(draft.survey.name)};
    draft.game.engine = engine;
    draft.unmatched = unity::reconcile(draft.survey, draft.game);
    return draft;
}

std::string gameReadFrom(const std::filesystem::path& project, const Workspace& workspace) {
    for (const std::filesystem::path& file : jsonFilesIn(workspace.addedGames())) {
        std::string id = textOf(file.stem());
        if (const auto known = rememberedProject(ProjectKey::ofGame(workspace, id));
            known && isSameFolder(*known, project))
            return id;
    }
    return {};
}

std::string unusedGameId(const Workspace& workspace, const std::string& wanted) {
    constexpr std::size_t kRoomForNumber = 36;
    std::string id = wanted;
    std::error_code ignored;
    for (int copy = 2; std::filesystem::exists(workspace.addedGames() / (id + ".json"), ignored); ++copy)
        id = fmt::format("{}-{}", wanted.substr(0, kRoomForNumber), copy);
    return id;
}

GameAdded addGame(const GameDraft& draft, const std::vector<bool>& chosen, const Workspace& workspace) {
    GameAdded added;
    std::vector<ProjectParam> parameters;
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        const unity::Offer& offer = draft.survey.offers.at(index);
        if (chosen[index] || offer.isInGame)
            parameters.emplace_back(static_cast<const ProjectParam&>(offer)).isLeftOut = !chosen[index];
        added.newParameters += chosen[index] && !offer.isInGame ? 1 : 0;
    }
    parameters.insert(parameters.end(), draft.unmatched.begin(), draft.unmatched.end());

    updateGame(workspace, draft.game, [&](GameFile& game) {
        game.title = draft.game.title;
        game.engine = draft.game.engine;
        game.picks = draft.game.picks;
        game.parameters = std::move(parameters);
        added.game = game;
    });
    const std::filesystem::path& project = draft.survey.root;
    if (!project.empty())
        rememberProject(ProjectKey::ofGame(workspace, draft.game.id), project);
    if (const auto hooks = draft.game.engine == Engine::Unity ? link::installedHooks(project) : std::nullopt)
        link::installAddOn(project, *hooks, added.game); // its scripts list the fields
    added.preset = presetOfProject(draft.game, added.game, workspace);
    return added;
}

} // namespace feelbench
