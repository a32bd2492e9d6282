#pragma once

#include "presets/games/GameFile.h"

/// The scripts that link a Godot or a Unity project to Feelbench. Nothing outside the project is written.
namespace feelbench::link {

/// What a run is in the designer's game. In Godot, each but `scene` is NODE:NAME; in Unity, CLASS:NAME.
struct Hooks {
    std::string scene;             ///< If empty, the one that the game starts in.
    std::vector<std::string> ends; ///< Signals, or flags that turn true, on a death.
    std::vector<std::string> wins; ///< The same for endings that are no deaths.
    std::string starts;            ///< A method. If empty, a run starts with its scene.
    std::string score;

    /// Throws InputError.
    void check() const;
    bool operator==(const Hooks&) const = default;
};

bool isGodotProject(const std::filesystem::path& folder);

/// Those of the add-on that is in the project, if one is. Throws InputError.
std::optional<Hooks> installedHooks(const std::filesystem::path& project);

/// For Godot. It writes only what differs.
void installAddOn(const std::filesystem::path& project, const Hooks& hooks);
/// For Unity, whose scripts must be told the game's fields.
void installAddOn(const std::filesystem::path& project, const Hooks& hooks, const GameFile& game);

/// Takes out what `installAddOn` wrote.
void removeAddOn(const std::filesystem::path& project);

} // namespace feelbench::link
