#pragma once

#include "simcore/scene/Scene.h"
#include "simcore/vehicle/CarGeometry.h"

namespace feelbench {

/// The car as it is drawn: the pieces that it also bursts into.
struct CarModel {
    struct Part {
        MeshPtr mesh; ///< About the part's own centre.
        Vec3 centre;  ///< In the car's axes.
        Vec3 size;
    };

    CarModel(const CarShape& shape, Colour paint);

    std::vector<Part> parts; ///< The four wheels come first, in the order of CarGeometry::hubs.
    MeshPtr bodywork;        ///< All the other parts in one mesh, in the car's axes.
};

} // namespace feelbench
