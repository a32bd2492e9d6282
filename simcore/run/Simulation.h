#pragma once

#include "simcore/params/Values.h"
#include "simcore/run/Input.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <memory>

namespace feelbench {

using Seed = std::int64_t;

/// Game time is a whole number of microseconds, so that steps add up exactly.
using GameTime = std::chrono::microseconds;

inline double toSeconds(GameTime time) {
    return std::chrono::duration<double>(time).count();
}

/// A damaged file can hold any number, so this stops at 30,000 years each way, and takes NaN for 0.
inline GameTime toGameTime(double seconds) {
    constexpr double kLongest = 1e12;
    const double held = std::isnan(seconds) ? 0 : std::clamp(seconds, -kLongest, kLongest);
    return std::chrono::round<GameTime>(std::chrono::duration<double>(held));
}

/// What a step led to. A run's fingerprint hashes every one of these.
struct StepResult {
    static constexpr std::int32_t kStillPlaying = -1;

    std::array<float, 6> pose{}; ///< Whatever pins down where the player is.
    std::int32_t score = 0;
    std::int32_t ending = kStillPlaying; ///< An index into GameInfo::endings.
};

/// Where the player is, as recorded at the end of a run. GameInfo names the first two.
struct Place {
    double distance = 0;
    double angle = 0;
    double speed = 0; ///< m/s

    bool operator==(const Place&) const = default;
};

/// A count for each of TallyInfo::kinds.
using Tally = std::array<std::uint8_t, 8>;

/// The state of one run of one game, and the rules that advance it.
class Simulation {
public:
    virtual ~Simulation() = default;

    /// A checkpoint: the copy goes on exactly as the original would.
    virtual std::unique_ptr<Simulation> clone() const = 0;

    virtual GameTime fixedStep() const = 0;

    /// Must not allocate.
    virtual StepResult step(Input input) = 0;

    /// Takes new values in mid-run. That alone must not end the run.
    virtual void retune(const Values& values) = 0;

    virtual Place place() const = 0;
    virtual Tally tally() const { return {}; }
};

/// What all runs with the same values have in common. Safe to share between threads.
class Stage {
public:
    virtual ~Stage() = default;

    virtual std::unique_ptr<Simulation> start(Seed seed) const = 0;
};

} // namespace feelbench
