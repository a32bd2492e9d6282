#pragma once

#include "simcore/run/Run.h"

namespace feelbench {

/// Makes those of a record's edits that came at the step `run` is at, and returns whether values changed.
bool applyEdits(std::span<const Edit> edits, Run& run);

/// About how many steps take as long as an edit does.
inline constexpr int kStepsPerEdit = 100;

/// About how long a run takes to play again, in steps.
std::int64_t effortOf(const RunRecord& record);

/// A recorded run, played again from its seed, inputs and edits, with a cursor that can go anywhere in it.
///
/// Unless it `matches`, what the cursor shows is another run than the recorded one.
class Replay {
public:
    /// Plays it through once. Throws InputError if its edits are damaged, or the game refuses its values.
    /// However long the log claims to be, it stops just past the recorded duration.
    explicit Replay(RunRecord recorded);

    bool matches() const { return matches_; }
    const RunRecord& recorded() const { return recorded_; }
    const RunResult& replayed() const { return replayed_; }

    /// When the score changed, in order.
    const std::vector<GameTime>& scoreTimes() const { return scoreTimes_; }

    /// The run at the cursor, which is at first at the start. At the end of the log it is over.
    const Run& run() const { return cursor_; }

    /// Those for the next step: edits made at the cursor are already in.
    const Values& values() const { return cursor_.values(); }

    /// Moves to the first step that ends at or after `time`, or to the end.
    void seek(GameTime time);

    /// Moves on one step, and returns whether `values` changed.
    bool step();

private:
    void playThrough();
    bool applyEventsAtCursor();

    RunRecord recorded_;
    Run cursor_;
    RunResult replayed_;
    bool matches_ = false;
    std::vector<GameTime> scoreTimes_;
    std::vector<Run> checkpoints_;
};

} // namespace feelbench
