#pragma once

#include "simcore/games/stack/Tower.h"
#include "simcore/players/HumanLimits.h"
#include "simcore/run/Player.h"

namespace feelbench::stack {

/// Aims each block at the centre, and presses early or late by a normally distributed error.
class Dropper final : public Player {
public:
    Dropper(const HumanLimits& limits, Seed seed) : limits_(limits), seed_(seed) {}

    Input decide(const Simulation& simulation) override;

private:
    struct Aim {
        int score = -1;        ///< Which block it is for.
        std::int64_t pass = 0; ///< On which the block is to drop.
        double lateness = 0;   ///< s
    };

    Aim aimAt(const Tower& tower) const;

    HumanLimits limits_;
    Seed seed_;
    Aim aim_;
    double holdFor_ = 0; ///< s
};

} // namespace feelbench::stack
