#pragma once

#include "presets/games/GameFile.h"

namespace feelbench::link {

/// What a running game says of itself.
struct Hello {
    /// What an add-on has found to choose from, as `Hooks` has them.
    struct Candidates {
        std::vector<std::string> scenes, endings, methods, properties;
    };

    std::string title;
    std::string build;
    std::string hash; ///< Stands for the build, but is nothing to show to a person.
    std::vector<ProjectParam> parameters;
    std::vector<Outcome> endings;
    std::vector<std::string> players;
    std::optional<MapPlane> mapPlane;
    std::uint64_t window = 0; ///< The system's handle, if it can be shown inside another.
    std::vector<std::string> warnings;
    std::vector<std::string> problems; ///< With any, no run can be played.
    Candidates candidates;
};

} // namespace feelbench::link
