#include "simcore/games/arena/RoundWatcher.h"

#include "simcore/games/arena/Round.h"

namespace feelbench::arena {

void RoundWatcher::cutTo(const Simulation& simulation) {
    flipped_ = asRound(simulation).player().isFlipped();
    speed_ = simulation.place().speed;
}

void RoundWatcher::observe(const Simulation& simulation, GameTime time, std::vector<RunEvent>& events) {
    const Round& round = asRound(simulation);
    Place place = round.place();
    place.speed = speed_;
    for (const Hit& hit : round.hits()) {
        const bool struck = hit.struck == Round::kPlayer;
        if (!struck && hit.striker != Round::kPlayer)
            continue;
        const char* scoring = struck ? "hitTaken" : "hit";
        events.push_back({hit.scored ? scoring : "bump", time, place, hit.closingSpeed});
    }
    if (round.player().isFlipped() && !flipped_)
        events.push_back({"flip", time, place, std::nullopt});
    cutTo(simulation);
}

} // namespace feelbench::arena
