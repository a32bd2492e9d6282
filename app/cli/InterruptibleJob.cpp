#include "app/cli/InterruptibleJob.h"

#include "simcore/base/Text.h"

#include <fmt/format.h>

#include <atomic>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <utility>

#if __has_include(<unistd.h>)
#include <unistd.h>
#else
#include <io.h>
#endif

namespace feelbench::cli {
namespace {

constexpr int kCells = 24;
constexpr std::chrono::milliseconds kRedrawAfter(100);

/// A signal handler may touch little else, and it can run on any thread.
std::atomic_flag interrupted;

} // namespace

InterruptibleJob::InterruptibleJob() : onTerminal_(isatty(fileno(stderr)) != 0) {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { interrupted.test_and_set(); });
}

InterruptibleJob::~InterruptibleJob() {
    constexpr int kEchoedInterrupt = 2; // "^C"
    if (width_ > 0)
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(width_) + kEchoedInterrupt, "");
}

void InterruptibleJob::report(std::int64_t done, std::int64_t total) {
    if (interrupted.test())
        stop_.request_stop();
    const Clock::time_point now = Clock::now();
    if (!doneAtStart_) {
        doneAtStart_ = done;
        start_ = now;
    }
    if (std::exchange(done_, done) != done)
        lastAdvanced_ = now;
    if (!onTerminal_ || total == 0 || now - lastDrawn_ < kRedrawAfter)
        return;
    lastDrawn_ = now;

    std::string line = fmt::format("[{:{}}] {:3}% of {}", std::string(kCells * done / total, '#'), kCells,
                                   100 * done / total, counted(total, "run"));
    if (const std::int64_t played = done - *doneAtStart_; played > 0) {
        const double secondsPerRun =
            std::chrono::duration<double>(lastAdvanced_ - start_).count() / static_cast<double>(played);
        line += fmt::format(", {} left",
                            formatClock(std::ceil(secondsPerRun * static_cast<double>(total - done))));
    }
    width_ = std::max(width_, line.size());
    std::fputs(fmt::format("\r{:{}}", line, width_).c_str(), stderr);
}

} // namespace feelbench::cli
