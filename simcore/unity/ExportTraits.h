#pragma once

#include <map>
#include <string>
#include <vector>

namespace feelbench::unity {

/// What the export must know of one game, beyond its schema. Fields are spelled as in `Param::unityFields`.
struct ExportTraits {
    /// A figure for Unity's Inspector.
    struct ReadOut {
        std::string label;
        std::string expression; ///< C#, in terms of the asset's fields.
    };

    /// Tells which choice a project's code makes, when the project was not imported.
    struct Tell {
        std::string key;
        std::vector<std::string> markers; ///< Fields that only projects with the `marked` choice have.
        std::string marked;
        std::string plain;
    };

    std::string className{}; ///< Of the asset. If empty, it is made from the game's id.
    std::vector<ReadOut> readOuts{};
    std::vector<Tell> tells{};
    std::map<std::string, double> factors{}; ///< Fields that hold a multiple of their parameter.
    std::map<std::string, int> bits{};       ///< Fields of flags, and the bits that hold their parameter.
    std::string bodyRole{};                  ///< The script whose Rigidbody and WheelColliders are meant.
    std::string inputAxis = "Horizontal";
    std::vector<std::string> deathFields{"gameOver", "isGameOver"}; ///< A bool that a script sets on a death.
    std::vector<std::string> scoreFields{"score"};
    std::map<std::string, std::string> scripts{}; ///< Further C# files, by path within the export.
};

} // namespace feelbench::unity
