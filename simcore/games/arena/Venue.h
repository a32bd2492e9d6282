#pragma once

#include "simcore/games/arena/Drive.h"
#include "simcore/games/arena/Terrain.h"
#include "simcore/run/Simulation.h"

namespace feelbench::arena {

/// All that follows from the values alone, and so is shared between runs.
struct Venue {
    explicit Venue(const Tuning& values);

    Tuning tuning;
    Terrain terrain;
    Drive drive;
    CarGeometry geometry;
    GameTime fixedStep;

    /// What must stay above the ground: each tyre with its spring fully pressed, then the corners of the
    /// underside and of the roof.
    std::array<Vec3, 12> hardPoints;

    /// The colliders are upright cylinders, this far ahead of the centre and behind it.
    float colliderOffset;
    float colliderRadius;

    float turnRate = 0;      ///< rad/s at full lock, as a driver comes to know it.
    float cruisingSpeed = 0; ///< m/s at which a full turn fits well inside the fence.
};

} // namespace feelbench::arena
