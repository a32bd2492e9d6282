#pragma once

#include "app/core/batch/Simulate.h"

namespace feelbench {

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point start_ = Clock::now();
};

/// What some runs will take on this computer, as busy as it is now.
struct Cost {
    static constexpr std::size_t kTrials = 6; ///< Enough batches to time.

    std::int64_t runs = 0;
    double seconds = 0;
    bool isLowerBound = false; ///< A trial was given up before any run ended.

    /// Times the start of each trial, for about a tenth of a second. Nothing is recorded.
    static Cost measure(std::int64_t runs, std::span<const BatchRequest> trials, const std::stop_token& stop);

    /// "2,400 runs, about 12 s".
    std::string describe() const;
};

} // namespace feelbench
