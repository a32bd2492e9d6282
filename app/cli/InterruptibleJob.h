#pragma once

#include "app/cli/ProgressBar.h"

#include <functional>
#include <stop_token>

namespace feelbench::cli {

/// Shows how far a long job is. From its making on, Ctrl-C and a request to terminate do not end the
/// program: at the job's next report, they ask the job to stop.
class InterruptibleJob {
public:
    InterruptibleJob();

    std::function<void(std::int64_t done, std::int64_t total)> reporter();
    std::stop_token stopToken() const { return stop_.get_token(); }

private:
    ProgressBar bar_;
    std::stop_source stop_;
};

} // namespace feelbench::cli
