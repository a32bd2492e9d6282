#include "app/cli/InterruptibleJob.h"

#include <atomic>
#include <csignal>

namespace feelbench::cli {
namespace {

/// A signal handler may touch little else, and it can run on any thread.
std::atomic_flag interrupted;

} // namespace

InterruptibleJob::InterruptibleJob() {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { interrupted.test_and_set(); });
}

std::function<void(std::int64_t, std::int64_t)> InterruptibleJob::reporter() {
    return [this](std::int64_t done, std::int64_t total) {
        bar_.show(done, total);
        if (interrupted.test())
            stop_.request_stop();
    };
}

} // namespace feelbench::cli
