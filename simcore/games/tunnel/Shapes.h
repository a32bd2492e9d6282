#pragma once

#include "simcore/games/tunnel/Items.h"
#include "simcore/physics/Convex.h"
#include "simcore/vehicle/CarGeometry.h"

namespace feelbench::tunnel {

/// The solid parts of an item, which are both collided with and drawn. The origin is its foot, +y points
/// at the axis and +z along the tunnel. Parts reach below the foot, so that none floats on a slope.
struct ItemShape {
    std::vector<Convex> parts;
    std::optional<Convex> trigger;
    float halfWidth = 0;
    float halfDepth = 0;
    float height = 0;
};

ItemShape obstacleShape(const Tuning::ItemSizes& sizes);
ItemShape gateShape(const Tuning::ItemSizes& sizes);

/// From an item's own axes to the tunnel's, with z counted from `origin` metres along it.
Transform itemToTunnel(const Terrain& terrain, const WallPoint& foot, double origin);

} // namespace feelbench::tunnel
