#pragma once

#include "simcore/run/Tape.h"

#include <future>

namespace feelbench {

/// A bot's run-up to a start time, played on another thread. Dropping it waits for nothing.
class LateStart {
public:
    LateStart(GameTime time, const RunSetup& setup, Seed seed);

    bool isReady() const;

    /// Once, when it is ready.
    Tape take() { return tape_.get(); }

private:
    std::shared_ptr<std::packaged_task<Tape()>> task_;
    std::future<Tape> tape_;
};

} // namespace feelbench
