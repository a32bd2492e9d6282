#pragma once

#include "presets/Preset.h"
#include "telemetry/Queries.h"

namespace feelbench {

/// A person's, or else anybody's, from `listBestScores`. Null if there is none.
inline const BestScore* findBestScore(std::span<const BestScore> scores, const Preset& preset,
                                      const std::optional<std::string>& person = {}) {
    const auto found = std::ranges::find_if(scores, [&](const BestScore& best) {
        return best.game == preset.game->info().id && best.preset == preset.name &&
               (!person || best.person == person);
    });
    return found == scores.end() ? nullptr : &*found;
}

} // namespace feelbench
