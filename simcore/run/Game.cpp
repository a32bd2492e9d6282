#include "simcore/run/Game.h"

namespace feelbench {

std::vector<Outcome> GameInfo::outcomes() const {
    std::vector<Outcome> all = endings;
    all.push_back(kTimeLimit);
    all.push_back(kQuit);
    return all;
}

std::string GameInfo::labelOf(std::string_view outcomeName) const {
    for (const Outcome& outcome : outcomes())
        if (outcome.name == outcomeName)
            return outcome.label;
    return std::string(outcomeName);
}

} // namespace feelbench
