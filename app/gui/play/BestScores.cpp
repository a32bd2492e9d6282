#include "app/gui/play/BestScores.h"

#include "telemetry/Queries.h"

namespace feelbench {

BestScores BestScores::load(Database& database) {
    BestScores scores;
    for (const BestScore& best : listBestScores(database))
        scores.byGameAndPreset_[{best.game, best.preset}].push_back({best.score, best.person});
    return scores;
}

std::optional<int> BestScores::of(const Preset& preset, const std::string& person) const {
    const auto records = byGameAndPreset_.find({preset.game->info().id, preset.name});
    if (records == byGameAndPreset_.end())
        return std::nullopt;
    const auto theirs = std::ranges::find(records->second, person, &Record::person);
    return theirs == records->second.end() ? std::nullopt : std::optional(theirs->score);
}

std::optional<BestScores::Record> BestScores::overall(const Preset& preset) const {
    const auto records = byGameAndPreset_.find({preset.game->info().id, preset.name});
    return records == byGameAndPreset_.end() ? std::nullopt : std::optional(records->second.front());
}

} // namespace feelbench
