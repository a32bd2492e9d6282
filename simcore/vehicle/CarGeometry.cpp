#include "simcore/vehicle/CarGeometry.h"

namespace feelbench {

CarGeometry::CarGeometry(const CarShape& shape)
    : body(boxCorners({0, 0, 0}, {shape.width, shape.height, shape.length})),
      // The published car's cabin covers 0.8 of its width and 0.4 of its length, a little behind the middle.
      cabin(boxCorners({0, (shape.height + shape.cabinHeight) / 2, -0.05f * shape.length},
                       {0.8f * shape.width, shape.cabinHeight, 0.4f * shape.length})),
      rideHeight(shape.height / 2 + shape.wheelRadius) {
    for (int wheel = 0; wheel < kWheels; ++wheel)
        hubs[wheel] = Vec3(wheel % 2 == 0 ? -shape.track : shape.track, -shape.height,
                           wheel < kFirstRearWheel ? shape.wheelbase : -shape.wheelbase) /
                      2;
    for (const Convex* part : {&body, &cabin})
        for (const Vec3& point : part->points())
            reach = std::max(reach, point.length());
}

} // namespace feelbench
