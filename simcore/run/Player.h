#pragma once

#include "simcore/run/Simulation.h"

namespace feelbench {

/// Chooses the input for each step of one run.
class Player {
public:
    virtual ~Player() = default;

    virtual Input decide(const Simulation& simulation) = 0;
};

/// Touches nothing.
class IdlePlayer final : public Player {
public:
    Input decide(const Simulation&) override { return {}; }
};

} // namespace feelbench
