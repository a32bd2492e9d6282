#pragma once

#include "simcore/players/Hands.h"
#include "simcore/run/Player.h"

namespace feelbench::tunnel {

class Race;

/// The tunnel's bot. It looks now and then, pictures where each press of a key would take it, and has its
/// hands carry out the best. It crashes only because it saw, reacted or pressed imperfectly.
class Driver final : public Player {
public:
    Driver(const HumanLimits& limits, Seed seed);

    Input decide(const Simulation& simulation) override;

private:
    void reconsider(const Race& race, const Attention::Look& look);

    HumanLimits limits_;
    Draw misjudgement_;
    Attention attention_;
    Hands hands_;
    double now_ = 0; ///< s
};

} // namespace feelbench::tunnel
