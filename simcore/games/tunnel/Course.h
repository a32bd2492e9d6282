#pragma once

#include "simcore/games/tunnel/SafePath.h"
#include "simcore/games/tunnel/Shapes.h"

namespace feelbench::tunnel {

/// All that follows from the gameplay values alone. It never changes, so a batch builds it once.
struct Course {
    /// `horizon` is how much of a run to build the terrain for in advance.
    Course(const Tuning& values, GameTime horizon);

    const ItemShape& shapeOf(ItemKind kind) const { return kind == ItemKind::Gate ? gate : obstacle; }

    /// How far round from an item's foot, in radians, the guaranteed path keeps the car's centre.
    double berthOf(ItemKind kind, float footRadius) const;

    Tuning tuning;
    GameTime fixedStep;
    double stepSeconds = toSeconds(fixedStep);
    float topSpeed; ///< m/s, in the fastest band and after any number of gates.
    Terrain terrain;
    CarGeometry car;
    ItemShape obstacle;
    ItemShape gate;
    Swerve swerve; ///< Of the guaranteed path, if there is one.
};

} // namespace feelbench::tunnel
