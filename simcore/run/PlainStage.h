#pragma once

#include "simcore/run/Simulation.h"

namespace feelbench {

/// For a game that prepares nothing but its settings. Each run is a `World(settings, seed)`.
template <class World, class Settings>
std::shared_ptr<const Stage> plainStage(Settings settings) {
    struct PlainStage final : Stage {
        explicit PlainStage(Settings given) : shared(std::move(given)) {}
        std::unique_ptr<Simulation> start(Seed seed) const override {
            return std::make_unique<World>(shared, seed);
        }

        Settings shared;
    };
    return std::make_shared<const PlainStage>(std::move(settings));
}

} // namespace feelbench
