#pragma once

#include "simcore/games/arena/Venue.h"
#include "simcore/physics/Chassis.h"

namespace feelbench::arena {

/// One car: its motion over the ground, and a sprung chassis that rides on that.
class Car {
public:
    using WheelDrops = std::array<float, CarGeometry::kWheels>;

    Car();

    Motion motion;

    /// Sets it on its wheels, where `motion` has it.
    void standUp(const Venue& venue);

    /// Carries it over to other values, at the same height over the ground.
    void refit(const Venue& from, const Venue& to);

    /// The first half of a step. Collisions come between the two.
    void drive(const Venue& venue, Input input);
    void ride(const Venue& venue);

    /// A level impulse over the car's mass, in m/s, at `arm` from its centre. `lift` is the share of it
    /// that also acts upward.
    void shove(const Venue& venue, const Vec3& change, const Vec3& arm, float lift);

    Transform pose() const;
    float height() const { return chassis_.height(); }
    const WheelDrops& drops() const { return drops_; } ///< m below their rest
    const Footing& footing() const { return footing_; }
    bool isFlipped() const { return flippedFor_.has_value(); }

private:
    void lean(const Venue& venue, const Vec3& change);
    void liftOutOfGround(const Venue& venue);
    void checkFlip(const Venue& venue, bool bodyTouches);

    Chassis chassis_;
    WheelDrops drops_{};
    Footing footing_;
    std::optional<float> flippedFor_; ///< s
};

} // namespace feelbench::arena
