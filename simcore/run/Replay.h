#pragma once

#include "simcore/run/SeekableRun.h"

namespace feelbench {

/// A stored run, played again and checked against its result. The cursor is at first at the start, and at the
/// end of the log the run is over. Unless it `matches`, the cursor shows another run than the recorded one.
class Replay : private SeekableRun {
public:
    /// Throws InputError if its edits are damaged, or the game refuses its values.
    explicit Replay(RunRecord recorded);

    bool matches() const { return matches_; }
    const RunRecord& recorded() const { return recorded_; }
    const RunResult& replayed() const { return replayed_; }

    using SeekableRun::run;
    using SeekableRun::scoreTimes;
    using SeekableRun::seek;
    using SeekableRun::step;

private:
    RunRecord recorded_;
    RunResult replayed_;
    bool matches_ = false;
};

} // namespace feelbench
