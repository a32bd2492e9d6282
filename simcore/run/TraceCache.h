#pragma once

#include "simcore/run/Checkpoints.h"
#include "simcore/run/Feel.h"

#include <deque>

namespace feelbench {

struct TraceSample {
    GameTime time{}; ///< At the end of its step.
    Readings readings{};
};

/// Gives the traces of any stretch of a record, which may be growing, by playing it again a little at a time.
/// However long the run, it holds only the samples near that stretch and a fixed number of checkpoints.
class TraceCache {
public:
    /// Works toward having every sample from `from` to `to`, and returns whether it has. `effort` is about
    /// how many steps it may take. Unless `rebase` was called, the record must continue the last one.
    bool cover(const RunRecord& record, GameTime from, GameTime to, int effort);

    /// Takes any other record, and keeps the work on as much of its start as is the same.
    void rebase(const RunRecord& record);

    /// One for each step, in order. They may reach beyond the stretch.
    const std::deque<TraceSample>& samples() const { return samples_; }
    std::size_t checkpoints() const { return checkpoints_ ? checkpoints_->size() : 0; }

private:
    /// A probe has state, so it is part of a checkpoint.
    struct ProbedRun : Run {
        explicit ProbedRun(const RunRecord& record);
        ProbedRun(const ProbedRun& other) : Run(other), probe(other.probe->clone()) {}
        ProbedRun(ProbedRun&&) = default;
        ProbedRun& operator=(ProbedRun&&) = default;

        std::unique_ptr<TraceProbe> probe;
    };

    void moveHeadBefore(GameTime time);

    std::optional<Checkpoints<ProbedRun>> checkpoints_;
    std::optional<ProbedRun> head_;
    std::deque<TraceSample> samples_;
    GameTime sampledAfter_{}; ///< Every step that ends after this, up to the head, is in `samples_`.
};

} // namespace feelbench
