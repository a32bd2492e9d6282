#include "app/cli/Interruption.h"

#include <atomic>
#include <csignal>

namespace feelbench::cli {
namespace {

/// A signal handler may touch little else, and it can run on any thread.
std::atomic_flag interrupted;

} // namespace

void catchInterruptions() {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { interrupted.test_and_set(); });
}

bool wasInterrupted() {
    return interrupted.test();
}

} // namespace feelbench::cli
