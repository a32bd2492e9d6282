#pragma once

#include "presets/games/GameFile.h"

#include <set>
#include <stop_token>

namespace feelbench::unity {

/// A field that could be a parameter.
struct Offer : ProjectParam {
    bool isLikely = false; ///< To matter for how the game plays.
    bool isInGame = false; ///< It is a parameter already.

    /// Whether `text` is part of its key, file, object, component or field, in any letter case.
    bool matches(std::string_view text) const;
};

struct Survey {
    std::filesystem::path root;
    std::string name;
    std::string givenFile;       ///< From the top of the project, if the path was a file's.
    std::vector<Offer> offers{}; ///< Each file's and each component's are together, and the likeliest first.
    std::set<std::string> unread{}; ///< Files, each with a warning.
    std::vector<std::string> warnings{};
};

/// Lists every number, switch and enum that a project's own scripts save, and the engine's few that matter.
/// It only reads. Throws InputError if that is no project, and after a stop request.
Survey surveyProject(const std::filesystem::path& path, const std::stop_token& stop = {});

} // namespace feelbench::unity
