#pragma once

#include "simcore/games/dice/Touch.h"
#include "simcore/games/dice/Tuning.h"

namespace feelbench::dice {

struct Impact {
    Vec3 point{0, 0, 0};
    float speed = 0; ///< m/s along the normal. At 0, there was no impact.
    Surface surface = Surface::Table;
};

/// Finds the dice's velocities for a step by sequential impulses, starting from the last step's.
///
/// Bullet's solver writes to globals and keeps its caches in a world. This one is a copyable value.
/// All dice have one mass, so impulses are per kilogram, and a cube's inertia is one number.
class Solver {
public:
    /// Applies gravity and the touches, and returns the hardest impact.
    Impact solve(std::span<Die> dice, std::span<const Touch> touches, const Tuning& tuning, float seconds);

private:
    struct Row {
        Vec3 normal{0, 0, 0};
        Vec3 arm{0, 0, 0};
        Vec3 otherArm{0, 0, 0};
        Vec3 grip{0, 0, 0}; ///< The impulse so far along the surface…
        float push = 0;     ///< …and along the normal.
        float leastSpeed = 0;
        float pushShare = 0; ///< The impulse that changes the speed by 1 m/s.
        float gripShare = 0;
        float friction = 0;
        std::uint8_t die = 0;
        std::uint8_t other = 0;
        bool isPair = false;
    };

    /// What held a die at a point in the last step.
    struct Support {
        Vec3 point{0, 0, 0};
        Vec3 normal{0, 0, 0};
        Vec3 force{0, 0, 0};
        std::uint8_t die = 0;
    };

    Row rowFor(const Touch& touch, std::span<const Die> dice) const;
    void recallSupport(const Touch& touch, float reach, float seconds, Row& row) const;
    void apply(const Row& row, const Vec3& impulse, std::span<Die> dice) const;

    /// Returns the square of the impulse that it took.
    float relax(Row& row, std::span<Die> dice) const;

    static Vec3 velocityAt(const Row& row, std::span<const Die> dice);

    float inverseInertia_ = 0;
    TouchList<Row> rows_;
    TouchList<Support> supports_;
};

} // namespace feelbench::dice
