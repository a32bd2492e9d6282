#pragma once

#include "simcore/physics/Convex.h"
#include "simcore/vehicle/CarShape.h"

namespace feelbench {

/// The car about its centre of mass, which is the middle of its body.
struct CarGeometry {
    static constexpr int kWheels = 4;
    static constexpr int kFirstRearWheel = 2;

    explicit CarGeometry(const CarShape& shape);

    std::array<Vec3, kWheels> hubs; ///< At rest, level with the underside. Left before right.
    Convex body;                    ///< Its four lower corners come first, and so do the cabin's.
    Convex cabin;
    float rideHeight; ///< Of the centre over flat ground, at rest.
    float reach = 0;  ///< No part of body or cabin is further from the centre.
};

} // namespace feelbench
