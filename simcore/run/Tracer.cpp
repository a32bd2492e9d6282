#include "simcore/run/Tracer.h"

#include "simcore/run/Replay.h"

#include <algorithm>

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

bool Tracer::cover(const RunRecord& record, GameTime from, GameTime to, int effort) {
    if (checkpoints_.empty())
        start(record);
    moveHeadBefore(from);

    // With a stretch's worth in hand, scrubbing back seldom has to start from a checkpoint.
    const GameTime oldestKept = from - (to - from);
    Run& run = head_->run;
    while (!run.isOver() && run.steps() < record.inputs.steps() && run.time() < to) {
        if (effort <= 0)
            return false;
        const bool edited = applyEdits(record.edits, run);
        if (edited)
            head_->probe->retune(run.values(), run.simulation());
        effort -= edited ? kStepsPerEdit : 1;
        const Input input = record.inputs.at(run.steps());
        run.step(input);
        samples_.push_back({run.time(), head_->probe->read(run.simulation(), input)});
        for (; !samples_.empty() && samples_.front().time < oldestKept; samples_.pop_front())
            sampledAfter_ = samples_.front().time;
        keepCheckpoint();
    }
    return true;
}

void Tracer::rebase(const RunRecord& record) {
    head_.reset();
    samples_.clear();
    if (checkpoints_.empty())
        return;
    const RunRecord& known = checkpoints_.back().run.record();
    const int alike = startAlike(known, record) ? stepsAlike(known, record) : -1;
    while (!checkpoints_.empty() && checkpoints_.back().run.steps() > alike)
        checkpoints_.pop_back();
}

void Tracer::start(const RunRecord& record) {
    Run run(RunSetup(*record.game, *record.values, record.timeLimit), record.seed);
    auto probe = feelOf(*record.game).makeProbe(run.values(), run.simulation());
    checkpoints_.push_back({std::move(run), std::move(probe)});
    spacing_ = kFirstSpacing;
}

/// Goes to a checkpoint if samples from `time` on are gone, or if that is a short cut to them.
void Tracer::moveHeadBefore(GameTime time) {
    const auto later = std::ranges::lower_bound(checkpoints_.begin() + 1, checkpoints_.end(), time, {},
                                                [](const Position& position) { return position.run.time(); });
    const Position& nearest = *std::prev(later);
    const bool samplesAreGone = sampledAfter_ > GameTime::zero() && sampledAfter_ >= time;
    if (head_ && !samplesAreGone && head_->run.steps() >= nearest.run.steps())
        return;
    head_ = nearest.copy();
    samples_.clear();
    sampledAfter_ = nearest.run.time();
}

void Tracer::keepCheckpoint() {
    if (head_->run.steps() < checkpoints_.back().run.steps() + spacing_)
        return;
    checkpoints_.push_back(head_->copy());
    if (checkpoints_.size() <= kMaxCheckpoints)
        return;
    spacing_ *= 2;
    std::erase_if(checkpoints_, [this](const Position& kept) { return kept.run.steps() % spacing_ != 0; });
}

} // namespace feelbench
