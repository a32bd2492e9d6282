#include "simcore/run/TraceCache.h"

#include "simcore/run/SeekableRun.h"

namespace feelbench {
namespace {

bool startAlike(const RunRecord& a, const RunRecord& b) {
    return a.game == b.game && a.seed == b.seed && a.timeLimit == b.timeLimit && *a.values == *b.values;
}

/// For how many steps two records that start alike stay so.
int stepsAlike(const RunRecord& a, const RunRecord& b) {
    int most = std::min(a.inputs.steps(), b.inputs.steps());
    const auto [editOfA, editOfB] = std::ranges::mismatch(a.edits, b.edits);
    if (editOfA != a.edits.end())
        most = std::min(most, editOfA->step);
    if (editOfB != b.edits.end())
        most = std::min(most, editOfB->step);

    int steps = 0;
    while (steps < most && a.inputs.at(steps) == b.inputs.at(steps))
        ++steps;
    return steps;
}

} // namespace

TraceCache::ProbedRun::ProbedRun(const RunRecord& record)
    : Run(RunSetup(*record.game, *record.values, record.timeLimit), record.seed),
      probe(feelOf(*record.game).makeProbe(values(), simulation())) {}

bool TraceCache::cover(const RunRecord& record, GameTime from, GameTime to, int effort) {
    if (!checkpoints_)
        checkpoints_.emplace(ProbedRun(record));
    moveHeadBefore(from);

    // With a stretch's worth in hand, scrubbing back seldom has to start from a checkpoint.
    const GameTime oldestKept = from - (to - from);
    ProbedRun& run = *head_;
    while (!run.isOver() && run.steps() < record.inputs.steps() && run.time() < to) {
        if (effort <= 0)
            return false;
        const bool edited = applyEdits(record.edits, run);
        if (edited)
            run.probe->retune(run.values(), run.simulation());
        effort -= edited ? kStepsPerEdit : 1;
        const Input input = record.inputs.at(run.steps());
        run.step(input);
        samples_.push_back({run.time(), run.probe->read(run.simulation(), input)});
        for (; !samples_.empty() && samples_.front().time < oldestKept; samples_.pop_front())
            sampledAfter_ = samples_.front().time;
        checkpoints_->offer(run);
    }
    return true;
}

void TraceCache::rebase(const RunRecord& record) {
    head_.reset();
    samples_.clear();
    if (checkpoints_ && startAlike(checkpoints_->last().record(), record))
        checkpoints_->dropAfter(stepsAlike(checkpoints_->last().record(), record));
    else
        checkpoints_.reset();
}

/// Goes to a checkpoint if samples from `time` on are gone, or if that is a short cut to them.
void TraceCache::moveHeadBefore(GameTime time) {
    const ProbedRun& nearest = checkpoints_->nearest(time - GameTime(1));
    const bool samplesAreGone = sampledAfter_ > GameTime::zero() && sampledAfter_ >= time;
    if (head_ && !samplesAreGone && head_->steps() >= nearest.steps())
        return;
    head_.emplace(nearest);
    samples_.clear();
    sampledAfter_ = nearest.time();
}

} // namespace feelbench
