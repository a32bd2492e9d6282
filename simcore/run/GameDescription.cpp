#include "simcore/run/GameDescription.h"

#include "simcore/base/InputError.h"
#include "simcore/run/SimulationSource.h"

namespace feelbench {

std::vector<Outcome> GameInfo::outcomes() const {
    std::vector<Outcome> all = endings;
    for (const Outcome& common : {kTimeLimit, kQuit})
        all.push_back({common.name, localised(common.label), common.died});
    return all;
}

std::string GameInfo::labelOf(std::string_view outcomeName) const {
    for (const Outcome& outcome : outcomes())
        if (outcome.name == outcomeName)
            return outcome.label;
    return std::string(outcomeName);
}

const SimulationSource& simulationOf(const GameDescription& game) {
    if (const SimulationSource* simulation = game.abilities().simulation)
        return *simulation;
    throw InputError(
        localised("{} has no simulation in Feelbench, so its runs cannot be watched", game.info().title));
}

} // namespace feelbench
