#include "app/gui/play/BestScores.h"

#include "telemetry/Database.h"
#include "telemetry/Series.h"

namespace feelbench {

BestScores BestScores::load(Database& database) {
    return database.guarded([&] {
        // CROSS JOIN keeps the order of the tables, so that bots' runs are never read.
        SQLite::Statement query(database.sql(),
                                "SELECT game, preset, max(score) AS best, coalesce(person, '') AS who "
                                "FROM series CROSS JOIN run ON run.series = series.id "
                                "WHERE player = ? AND NOT edited AND score IS NOT NULL "
                                "GROUP BY game, preset, who ORDER BY best DESC, run.id");
        query.bind(1, std::string(kHumanPlayer));
        BestScores scores;
        while (query.executeStep())
            scores.byGameAndPreset_[{query.getColumn(0).getString(), query.getColumn(1).getString()}]
                .push_back({query.getColumn(2).getInt(), query.getColumn(3).getString()});
        return scores;
    });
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
