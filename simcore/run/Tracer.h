#pragma once

#include "simcore/run/Feel.h"
#include "simcore/run/Run.h"

#include <deque>

namespace feelbench {

struct TraceSample {
    GameTime time{}; ///< At the end of its step.
    Readings readings{};
};

/// Gives the traces of any stretch of a record, which may be growing, by playing it again a little at a time.
/// However long the run, it holds only the samples near that stretch and a fixed number of checkpoints.
class Tracer {
public:
    static constexpr std::size_t kMaxCheckpoints = 64;

    /// Works toward having every sample from `from` to `to`, and returns whether it has. `effort` is about
    /// how many steps it may take. Unless `rebase` was called, the record must continue the last one.
    bool cover(const RunRecord& record, GameTime from, GameTime to, int effort);

    /// Takes any other record, and keeps the work on as much of its start as is the same.
    void rebase(const RunRecord& record);

    /// One for each step, in order. They may reach beyond the stretch.
    const std::deque<TraceSample>& samples() const { return samples_; }
    std::size_t checkpoints() const { return checkpoints_.size(); }

private:
    /// A run and its probe, before any edits at its step: a live run may yet replace those.
    struct Position {
        Run run;
        std::unique_ptr<TraceProbe> probe;

        Position copy() const { return {run, probe->clone()}; }
    };

    void start(const RunRecord& record);
    void moveHeadBefore(GameTime time);
    void keepCheckpoint();

    static constexpr int kFirstSpacing = 256;

    std::vector<Position> checkpoints_;
    int spacing_ = kFirstSpacing; ///< In steps.
    std::optional<Position> head_;
    std::deque<TraceSample> samples_;
    GameTime sampledAfter_{}; ///< Every step that ends after this, up to the head, is in `samples_`.
};

} // namespace feelbench
