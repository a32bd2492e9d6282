#pragma once

#include "app/core/workspace/Workspace.h"
#include "presets/unity/survey/Survey.h"

namespace feelbench {

/// A project that has been read, and is yet to be added to a workspace or to bring its game up to date.
struct GameDraft {
    unity::Survey survey;
    GameFile game; ///< As the workspace has it, or else a new one without parameters.
    bool isNew = true;
    std::vector<ProjectParam> unmatched{}; ///< Its parameters that no offer stands for.

    /// By offer: those that are parameters now, and new ones that match the game's picks.
    std::vector<bool> usualChoice() const;
};

/// Without an `id`, it is the game that was read from there before, or else a new one. It writes nothing.
/// Throws InputError.
GameDraft readProject(const std::filesystem::path& path, const Workspace& workspace, const std::string& id,
                      const std::stop_token& stop = {});

/// The same for a project that has been surveyed. A game that has none has a survey without a root.
GameDraft draftOf(unity::Survey survey, Engine engine, const Workspace& workspace, const std::string& id);

/// The id of the game whose project that is, or nothing.
std::string gameReadFrom(const std::filesystem::path& project, const Workspace& workspace);

/// `wanted`, or "wanted-2" and so on if the workspace has that.
std::string unusedGameId(const Workspace& workspace, const std::string& wanted);

struct GameAdded {
    GameFile game;
    std::string preset; ///< The name of one that has the project's values.
    std::size_t newParameters = 0;
};

/// Saves the game with the chosen offers, remembers its project, and sees that a preset has the project's
/// values.
GameAdded addGame(const GameDraft& draft, const std::vector<bool>& chosen, const Workspace& workspace);

} // namespace feelbench
