#pragma once

#include "simcore/physics/Math.h"

namespace feelbench {

/// How the gap between a point of a chassis and the ground changes:
///     rate = lever · (vertical speed, pitch rate, roll rate) + drift
struct GapRate {
    std::array<float, 3> lever{};
    float drift = 0; ///< m/s, from the ground sliding past.

    /// For a gap measured along `normal`, at `arm` from the centre of mass.
    static GapRate along(const Vec3& normal, const Vec3& arm, float drift) {
        const Vec3 torque = arm.cross(normal);
        return {{normal.y(), torque.x(), torque.z()}, drift};
    }
};

/// Something that can push a chassis but never pull it. Over one step it gives the impulse
///     weight · max(0, target - lever · velocity)
/// where the velocity is that at the end of the step. Being implicit, it is stable at any stiffness.
struct Contact {
    std::array<float, 3> lever{};
    float target = 0; ///< m/s
    float weight = 0; ///< kg

    /// A spring that now pushes with `force`. After a step of h seconds in which the gap opens at r,
    /// it pushes with force - (stiffness · h + damping) · r.
    static Contact spring(const GapRate& gap, float force, float stiffness, float damping, float h) {
        const float resistance = stiffness * h + damping;
        return {gap.lever, force / resistance - gap.drift, resistance * h};
    }

    /// A rigid stop that lets the gap close by `clearance` in this step, and no further.
    static Contact stop(const GapRate& gap, float clearance, float mass, float h) {
        constexpr float kRigidity = 200; // yields by half a percent of the closing speed
        return {gap.lever, -std::max(clearance, 0.0f) / h - gap.drift, kRigidity * mass};
    }
};

} // namespace feelbench
