#pragma once

#include "presets/unity/FieldPlace.h"
#include "simcore/run/GameDescription.h"

#include <filesystem>

/// The description of a game that the user has added, as `games/ID.json` and the database hold it.
namespace feelbench {

enum class Engine { None, Unity, Godot };

/// A parameter that stands for a field in the game's project.
struct ProjectParam {
    Param param;
    double value =
        0; ///< The project's, when it was last read or written. `param.defaultValue` never changes.
    unity::FieldPlace place{};
    std::string guid{};      ///< Of the file, by which it is found again when it moves.
    std::string object{};    ///< "Car/Wheels/Front left", or an asset's name.
    std::string component{}; ///< A script's class, or "Rigidbody".
    std::vector<double>
        numbers{};            ///< What the field holds for each choice; NaN for one that its enum has lost.
    bool isInherited = false; ///< From a prefab. The file itself has no value for it.
    std::vector<double> inheritedValues{}; ///< All that it has had in that way.
    bool isGone = false;    ///< From the project. This and the next stay, so that presets keep their meaning.
    bool isLeftOut = false; ///< The user has unticked it.
    std::string announcedAs{};       ///< Its key in the link, if it came from there.
    std::optional<double> initial{}; ///< What the field holds while a Godot file leaves it out.

    bool reachesProject() const { return !isGone && !isLeftOut; }
    /// For one that does not, in words for the user.
    std::string obstacle() const;
    /// What the field holds for a value of the parameter.
    double numberFor(double paramValue) const;
    /// The other way round. Empty if the parameter cannot have it.
    std::optional<double> valueFor(double number) const;
    /// Takes note of what the project holds now.
    void follow(double paramValue, bool inherited);
};

struct GameFile {
    static constexpr std::size_t kMaxBytes = std::size_t{64} << 20;
    static constexpr std::size_t kMaxParameters = 100'000;
    static constexpr std::size_t kMaxEndings = 36;

    std::string id;
    std::string title;
    Engine engine = Engine::None;     ///< Of its project, if Feelbench can write to that.
    std::vector<std::string> picks{}; ///< A field that is new in the project is taken if it matches one.
    std::vector<Outcome> endings{};   ///< This and the next two are learnt from its logs.
    std::optional<MapPlane> mapPlane{};
    bool hasSpeed = false;
    std::vector<ProjectParam> parameters{};
    std::vector<std::string> players{}; ///< The bots that it can play. With any, it is linked.
};

/// These are empty for a name that is not known.
std::optional<ParamType> typeNamed(std::string_view name);
std::optional<MapPlane> planeNamed(std::string_view name);

/// Throws InputError unless it matches [a-z0-9-]{1,40}, and is no built-in game's.
void checkGameId(std::string_view id);
/// An id that passes, made from any name.
std::string gameIdFor(std::string_view name);

/// Throws InputError, naming `source`, the place and the cause.
GameFile parseGameFile(std::string_view text, const std::string& source);
GameFile readGameFile(const std::filesystem::path& file);
/// One parameter a line, so that a change reads well in a diff.
std::string formatGameFile(const GameFile& game);

} // namespace feelbench
