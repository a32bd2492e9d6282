#pragma once

#include <string>
#include <string_view>

namespace feelbench::unity {

/// A field of a project's script that the exported scripts read or write while the game runs.
struct Hook {
    static constexpr std::string_view kGameOver = "gameOver";
    static constexpr std::string_view kScore = "score";

    std::string className;
    std::string field;
    double factor = 1; ///< The field holds the quantity times this. At -1, a flag is cleared by a death.

    bool operator==(const Hook&) const = default;
};

} // namespace feelbench::unity
