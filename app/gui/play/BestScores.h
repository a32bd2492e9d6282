#pragma once

#include "presets/Preset.h"

#include <map>

namespace feelbench {

class Database;

/// Each person's best on each preset, of unedited human runs.
class BestScores {
public:
    struct Record {
        int score;
        std::string person;
    };

    static BestScores load(Database& database);

    /// Runs without a name are those of the empty `person`.
    std::optional<int> of(const Preset& preset, const std::string& person) const;
    std::optional<Record> overall(const Preset& preset) const;

private:
    std::map<std::pair<std::string, std::string>, std::vector<Record>> byGameAndPreset_; ///< Best first.
};

} // namespace feelbench
