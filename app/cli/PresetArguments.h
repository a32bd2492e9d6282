#pragma once

#include "app/cli/Command.h"
#include "app/core/explore/Variation.h"
#include "app/core/workspace/Workspace.h"

namespace feelbench::cli {

/// PRESET, with --set and --workspace.
struct PresetArguments {
    std::string preset;
    std::vector<std::string> assignments;
    std::string workspace;
    GameList games{};
    std::string command{};
    double timeout = 0;

    /// All print any warnings, and throw InputError.
    Preset resolve() const;
    /// It starts a linked game now, while Ctrl-C still ends the program at once.
    Preset resolveToPlay() const;
    Bot resolvePlayer(const std::string& player) const;
};

void declarePreset(Command& command, PresetArguments& arguments);
/// --command and --timeout.
void declareLink(Command& command, PresetArguments& arguments);
void declareWorkspace(Command& command, std::string& folder);

/// With the games that have been added to it. It is the user's own, if `folder` is empty.
Workspace workspaceAt(const std::string& folder, GameList games);

/// Of each that cannot change the project from which the preset was imported.
void warnOfReach(const Preset& preset, std::span<const Variation> variations);

} // namespace feelbench::cli
