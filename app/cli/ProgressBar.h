#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace feelbench::cli {

/// A line on standard error that shows how far a batch is, and goes away with it. It draws nothing unless
/// standard error is a terminal.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();

    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    /// What is done at the first call took no time here, so it does not count towards the pace.
    void show(std::int64_t done, std::int64_t total);

private:
    using Clock = std::chrono::steady_clock;

    bool onTerminal_;
    std::optional<std::int64_t> doneAtStart_;
    Clock::time_point start_;
    std::int64_t done_ = 0;
    Clock::time_point lastAdvanced_; ///< The pace is taken up to here, as a count may rise in jumps.
    Clock::time_point lastDrawn_;
    std::size_t width_ = 0; ///< Of the longest line so far, which the next must cover.
};

} // namespace feelbench::cli
