#pragma once

#include "app/core/project/ProjectFolders.h"
#include "presets/games/GameFile.h"

#include <stop_token>

namespace feelbench::link {

enum class Mode { Batch, Play, Watch };

/// How to start a game on this computer.
struct Launch {
    std::string command;
    std::filesystem::path folder;
    bool isProject = false; ///< If not, the folder is only where the command was given.
    Engine engine = Engine::None;

    /// With what the engine needs for that mode.
    std::vector<std::string> words(Mode mode) const;

    /// A hash of the files that the command names, and of the project's code and scenes.
    std::string build() const;

    /// Godot must have imported a project's assets once. Throws Fault.
    void importAssets(bool again, const std::stop_token& stop) const;
};

/// At blanks, but not within quotes. Throws InputError for a quote that is left open, and for no words.
std::vector<std::string> splitCommand(std::string_view command);

/// Like a project's folder, it is in the user's settings, so that no workspace can bring a command with it.
std::optional<Launch> rememberedLaunch(const Workspace& workspace, const GameFile& game);
void rememberLaunch(const Workspace& workspace, const std::string& game, const Launch& launch);

} // namespace feelbench::link
