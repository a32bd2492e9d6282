#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

namespace feelbench::cli {

/// Shows how far a long job is, on a line of standard error that goes away with it, if that is a terminal.
/// From its making on, Ctrl-C and a request to terminate do not end the program: at the job's next report,
/// they ask the job to stop.
class InterruptibleJob {
public:
    InterruptibleJob();
    ~InterruptibleJob();
    InterruptibleJob(const InterruptibleJob&) = delete;
    InterruptibleJob& operator=(const InterruptibleJob&) = delete;

    /// What is done at the first report took no time here, so it does not count towards the pace.
    void report(std::int64_t done, std::int64_t total);

    std::stop_token stopToken() const { return stop_.get_token(); }

    /// For work whose last parameters are a callback for progress and a stop token.
    template <class Work, class... Arguments>
    auto run(Work work, Arguments&&... arguments) {
        return std::invoke(work, std::forward<Arguments>(arguments)...,
                           std::bind_front(&InterruptibleJob::report, this), stopToken());
    }

private:
    using Clock = std::chrono::steady_clock;

    std::stop_source stop_;
    bool onTerminal_;
    std::optional<std::int64_t> doneAtStart_;
    Clock::time_point start_;
    std::int64_t done_ = 0;
    Clock::time_point lastAdvanced_; ///< The pace is taken up to here, as a count may rise in jumps.
    Clock::time_point lastDrawn_;
    std::size_t width_ = 0; ///< Of the longest line so far, which the next must cover.
};

} // namespace feelbench::cli
