#pragma once

#include "simcore/run/Run.h"

#include <algorithm>

namespace feelbench {

/// About how many steps take as long as an edit does.
inline constexpr int kStepsPerEdit = 100;

/// About how long a run takes to play again, in steps.
inline std::int64_t effortOf(const RunRecord& record) {
    return record.inputs.steps() + kStepsPerEdit * std::ssize(record.edits);
}

/// Copies of a run to seek from, about equal in the effort between them. Each is from before the edits at its
/// step, which may yet be replaced.
template <std::derived_from<Run> State>
class Checkpoints {
public:
    /// Each holds a copy of the log so far, so a long run has them further apart, and no more.
    static constexpr std::size_t kMost = 64;

    /// Where the run's effort is known beforehand, they never need thinning out.
    explicit Checkpoints(const State& start, std::int64_t effort = 0)
        : kept_{start}, spacing_(std::max<std::int64_t>(effort / std::int64_t{kMost} + 1, 128)) {}

    std::size_t size() const { return kept_.size(); }
    const State& last() const { return kept_.back(); }

    /// The latest that is not after `time`, or else the start.
    const State& nearest(GameTime time) const {
        return *std::prev(std::ranges::upper_bound(kept_.begin() + 1, kept_.end(), time, {}, &Run::time));
    }

    /// Keeps a copy if it is far enough past the last.
    void offer(const State& run) {
        if (effortOf(run.record()) < effortOf(last().record()) + spacing_)
            return;
        if (kept_.size() == kMost) {
            for (std::size_t index = 1; index < kMost / 2; ++index)
                kept_[index] = std::move(kept_[2 * index]);
            kept_.erase(kept_.begin() + kMost / 2, kept_.end());
            spacing_ = effortOf(run.record()) / std::ssize(kept_);
        }
        kept_.push_back(run);
    }

    void dropAfter(int step) {
        std::erase_if(kept_, [step](const Run& run) { return run.steps() > step; });
    }

private:
    std::vector<State> kept_;
    std::int64_t spacing_;
};

} // namespace feelbench
