#pragma once

#include "simcore/games/arena/Motion.h"
#include "simcore/games/arena/Tuning.h"
#include "simcore/run/Input.h"
#include "simcore/vehicle/CarGeometry.h"

namespace feelbench::arena {

/// What a car has under it.
struct Footing {
    std::array<bool, CarGeometry::kWheels> wheels{true, true, true, true};
    Vec3 downhill{0, 0, 0}; ///< Gravity's pull along the slope, in m/s² and the heading's axes.
    bool scraping = false;  ///< It slides on its side or roof.

    bool hasTraction() const { return std::ranges::count(wheels, true) >= 2; }
};

/// Both drive models: from input to motion over the ground.
class Drive {
public:
    explicit Drive(const Tuning& tuning);

    void step(Motion& motion, Input input, const Footing& footing) const;

    /// From 1 up, or 0 in reverse. The throttle model has one forward gear.
    int gearAt(float speed) const;

    /// The speed at which a forward gear's band ends. That of gear 0 is 0.
    float topOf(int gear) const { return gearTops_[gear]; }
    float topSpeed() const { return topOf(gearCount_); }

    /// In newtons, for a forward gear of the gear model.
    float forceOf(int gear) const;

    /// The moment of inertia about the vertical, over the mass, in m².
    float yawInertia() const { return yawInertia_; }

private:
    void steer(Motion& motion, Input input) const;
    float throttled(float speed, Input input) const;
    float throttleTurnRate(const Motion& motion) const;
    float geared(float speed, Input input) const;
    void corner(Motion& motion, const Footing& footing) const;

    Tuning tuning_;
    float seconds_;
    float yawInertia_;
    float keptByBrake_; ///< These three are shares, over one step.
    float keptOfSlide_;
    float keptOfSpin_;
    int gearCount_;
    std::array<float, 9> gearTops_{};
};

} // namespace feelbench::arena
