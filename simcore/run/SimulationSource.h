#pragma once

#include "simcore/run/GameDescription.h"

namespace feelbench {

class Player;
class Presenter;
struct HumanLimits;

/// The ability to be stepped, copied and drawn in this process.
class SimulationSource {
public:
    virtual ~SimulationSource() = default;

    /// `horizon` is how much of a run is worth preparing in advance. It never changes a result.
    virtual std::shared_ptr<const Stage> prepare(const Values& values, GameTime horizon) const = 0;

    virtual std::unique_ptr<Presenter> makePresenter(const Values& values) const = 0;

    /// A human-like player for the run with that seed.
    virtual std::unique_ptr<Player> makeBot(const HumanLimits& limits, Seed seed) const = 0;
};

/// Throws InputError if the game has none.
const SimulationSource& simulationOf(const GameDescription& game);

} // namespace feelbench
