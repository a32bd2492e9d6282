#pragma once

#include "simcore/games/tunnel/CarPose.h"

namespace feelbench::tunnel {

/// The world as one frame shows it: the car at the bottom and at z = 0, and the tunnel rolled to suit.
struct View {
    explicit View(const CarPose& pose)
        : car(pose), carToScene(pose.toUpright()), roll(aboutZ(static_cast<float>(-pose.at.angle))) {}

    /// For something in the tunnel's axes whose z counts from `origin` metres along it.
    Transform tunnelToScene(double origin) const {
        return Transform(roll, Vec3(0, 0, static_cast<float>(origin - car.at.along)));
    }

    CarPose car;
    Transform carToScene;
    Basis roll;
};

/// The place on the wall under a point in the tunnel's axes whose z counts from `origin`.
inline WallPoint wallPointUnder(const Vec3& point, double origin) {
    return {origin + point.z(), std::atan2(point.x(), -point.y())};
}

} // namespace feelbench::tunnel
