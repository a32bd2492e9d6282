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

    /// A component among `scripts` that puts values to work, where the project has no fields for them.
    struct Carrier {
        std::string className;
        /// What its user must do, in English for `localised`: "add a Band Driver beside the Balance Applier".
        std::string instruction;
        std::vector<std::string> switches; ///< Keys. It has work to do when any of their values is not 0.
        /// The keys that it carries, each with the key of the value whose field it drives, if any.
        std::map<std::string, std::string> keys;
    };

    std::string className{}; ///< Of the asset. If empty, it is made from the game's id.
    std::vector<ReadOut> readOuts{};
    std::vector<Tell> tells{};
    std::map<std::string, double> factors{}; ///< Fields that hold a multiple of their parameter.
    std::map<std::string, int> bits{};       ///< Fields of flags, and the bits that hold their parameter.
    std::string bodyRole{};                  ///< The script whose Rigidbody and WheelColliders are meant.
    std::string inputAxis = "Horizontal";
    std::vector<std::string> deathFields{"gameOver", "isGameOver",
                                         "bGameOver"}; ///< A bool that a script sets on a death.
    std::vector<std::string> scoreFields{"score"};
    std::map<std::string, std::string> scripts{}; ///< Further C# files, by path within the export.
    std::vector<Carrier> carriers{};

    const Carrier* carrierOf(const std::string& key) const {
        for (const Carrier& carrier : carriers)
            if (carrier.keys.contains(key))
                return &carrier;
        return nullptr;
    }
};

} // namespace feelbench::unity
