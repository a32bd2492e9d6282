#pragma once

#include "app/cli/Output.h"
#include "balance/stats/Evenness.h"
#include "simcore/run/GameDescription.h"

namespace feelbench::cli {

/// If the game has a tally, adds its counts under its name, and their test as "evenness".
inline void addTally(Json& json, const GameInfo& game, const TallyTotals& totals) {
    if (!game.tally)
        return;
    Json counts = Json::array();
    for (std::size_t kind = 0; kind < game.tally->kinds.size(); ++kind)
        counts.push_back(totals.of(kind));
    json[game.tally->name] = counts;
    const std::optional<Evenness> test = totals.evenness(counts.size());
    json["evenness"] =
        test ? Json{{"chiSquare", test->chiSquare}, {"freedom", test->freedom}, {"p", test->p}} : Json();
}

} // namespace feelbench::cli
