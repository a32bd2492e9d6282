#pragma once

#include "simcore/games/tunnel/Shapes.h"

namespace feelbench::tunnel {

/// All that follows from the gameplay values alone. It never changes, so a batch builds it once.
struct Course {
    /// `horizon` is how much of a run to build the terrain for in advance.
    Course(const Tuning& values, GameTime horizon)
        : tuning(values), fixedStep(toGameTime(values.rules.fixedStep)),
          terrain(values.world, toSeconds(horizon) * values.movement.speed), car(values.shape),
          obstacle(obstacleShape(values.items)), gate(gateShape(values.items)) {}

    const ItemShape& shapeOf(ItemKind kind) const { return kind == ItemKind::Gate ? gate : obstacle; }

    Tuning tuning;
    GameTime fixedStep;
    double stepSeconds = toSeconds(fixedStep);
    Terrain terrain;
    CarGeometry car;
    ItemShape obstacle;
    ItemShape gate;
};

} // namespace feelbench::tunnel
