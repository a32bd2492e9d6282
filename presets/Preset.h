#pragma once

#include "presets/ValuesFile.h"
#include "presets/unity/ProjectLink.h"
#include "simcore/games/Registry.h"

#include <filesystem>
#include <functional>

namespace feelbench {

/// A named set of values for one game, or for the player model.
struct Preset {
    const GameDescription* game; ///< Null for a player.
    std::string name;
    Values values;
    std::string notes{};
    ValuesFile::Unknown unknown{};
    std::optional<unity::ProjectLink> project{}; ///< Where it was imported from.

    bool operator==(const Preset&) const = default;
};

inline constexpr std::size_t kMaxNameBytes = 120;

/// `name` without surrounding blanks. Throws InputError if it is empty, too long or not one line.
std::string checkedName(std::string_view name);

/// Throws InputError, naming `source`, the line and the cause. A file without a name takes `source`'s stem.
Preset parsePreset(std::string_view text, const std::string& source, GameList games,
                   std::vector<std::string>& warnings);

/// Throws InputError for a preset that could not be read back.
std::string formatPreset(const Preset& preset);

/// The read-only starting points for those games. A game that ships none gets one of its defaults.
/// The first of each game is the one that a new workspace opens on.
std::vector<Preset> shippedPresets(GameList games);

/// What a library holds: the presets of some games, or players.
struct PresetKind {
    std::vector<Preset> shipped;
    std::function<Preset(std::string_view text, const std::string& source,
                         std::vector<std::string>& warnings)>
        parse;
    std::string noun = "preset"; ///< For messages.

    Preset read(const std::filesystem::path& file, std::vector<std::string>& warnings) const;
};

PresetKind gamePresets(GameList games);

/// A player cannot be called "idle" or "human", which stored runs use for no input and for people.
PresetKind playerPresets();

} // namespace feelbench
