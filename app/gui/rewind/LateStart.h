#pragma once

#include "simcore/run/SeekableRun.h"

#include <future>

namespace feelbench {

/// A bot's run-up to a start time, played on another thread. Dropping it waits for nothing.
class LateStart {
public:
    LateStart(GameTime time, const RunSetup& setup, Seed seed);

    bool isReady() const;

    /// Once, when it is ready.
    SeekableRun take() { return tape_.get(); }

private:
    std::shared_ptr<std::packaged_task<SeekableRun()>> task_;
    std::future<SeekableRun> tape_;
};

} // namespace feelbench
