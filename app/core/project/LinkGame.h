#pragma once

#include "app/core/link/Hello.h"
#include "app/core/link/Launch.h"
#include "app/core/project/AddGame.h"
#include "presets/link/AddOn.h"

/// Adding a game that is known from what it says when it runs. These throw InputError and link::Fault.
namespace feelbench {

/// The command that was given, or else the one that is remembered for the game, or else Godot's usual one.
/// `project` and `id` may be empty.
link::Launch launchFor(const std::filesystem::path& project, const std::string& command,
                       const std::string& id, const Workspace& workspace);

/// Starts the game once, without a display.
link::Hello greet(const link::Launch& launch, const std::stop_token& stop = {});

/// The same, but it refuses a game that says that it cannot play a run.
link::Hello greetToAdd(const link::Launch& launch, const std::stop_token& stop = {});

/// It writes nothing.
GameDraft draftOfHello(const link::Hello& hello, const link::Launch& launch, const Workspace& workspace,
                       const std::string& id);

/// Saves a game's players and endings, and remembers how to start it.
GameFile saveLink(const Workspace& workspace, const GameFile& game, const link::Hello& hello,
                  const link::Launch& launch);

/// Writes the link's scripts into the project, and saves what can be known of the game without running it.
GameFile linkUnityProject(const Workspace& workspace, const GameFile& game,
                          const std::filesystem::path& project, const link::Hooks& hooks);

} // namespace feelbench
