#pragma once

#include <cstdint>

namespace feelbench::tunnel {

struct Course;

/// What the parts of a search for items add to a WorkMeter. A place costs 1.
namespace work {
inline constexpr int kRing = 5;    ///< Of the ground that a spawn rule reads.
inline constexpr int kLeg = 8;     ///< Of the guaranteed path.
inline constexpr int kItem = 20;   ///< Placing one that was found.
inline constexpr int kSweep = 100; ///< Carrying the car past one, along one straight line.
} // namespace work

/// What a course costs to play once its items are at their densest, in a WorkMeter's units.
struct Workload {
    /// About a second for one step, and about five times slower than real time.
    static constexpr std::int64_t kMostInAStep = 200'000'000;
    static constexpr std::int64_t kMostInASecond = 1'000'000'000;

    explicit Workload(const Course& course);

    double placesPerMetre;
    double inAStep;   ///< The worst one, which looks far ahead and all the way round.
    double inASecond; ///< Of ordinary steps.
};

} // namespace feelbench::tunnel
