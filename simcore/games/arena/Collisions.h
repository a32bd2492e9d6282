#pragma once

#include "simcore/games/arena/Car.h"

namespace feelbench::arena {

enum class End { Front, Rear };

/// Two cars meeting. The striker is the one that moved toward the other faster.
struct Impact {
    bool firstStrikes = true;
    End striker = End::Front;
    End struck = End::Front;
    float closingSpeed = 0; ///< m/s
    Vec3 point{0, 0, 0};

    bool isFrontToRear() const { return striker == End::Front && struck == End::Rear; }
};

/// The centre of a collider, from the car's.
Vec3 colliderArm(const Venue& venue, const Motion& motion, End end);

/// Parts two cars that met in the step just driven, however fast they went.
std::optional<Impact> collide(const Venue& venue, Car& first, Car& second);

/// Brings every corner of the car back inside. Returns the speed at which it met the fence, or 0.
float keepInsideFence(const Venue& venue, Car& car);

} // namespace feelbench::arena
