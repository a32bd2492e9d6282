#include "simcore/run/Tape.h"

#include "simcore/run/Replay.h"

#include <algorithm>

namespace feelbench {
namespace {

/// Each checkpoint holds a copy of the log so far, so a long run has them further apart, and no more.
constexpr std::size_t kMostCheckpoints = 64;

} // namespace

Tape::Tape(const RunSetup& setup, Seed seed) : cursor_(setup, seed), checkpoints_{cursor_} {}

Tape::Tape(const RunSetup& setup, const RunRecord& record) : Tape(setup, record.seed) {
    applyEdits(record.edits, cursor_);
    while (!cursor_.isOver() && cursor_.steps() < record.inputs.steps()) {
        extend(cursor_, record.inputs.at(cursor_.steps()));
        applyEdits(record.edits, cursor_);
    }
    if (record.result.outcome == kQuit.name)
        cursor_.quit();
}

Input Tape::inputAt(int step) const {
    const InputLog& inputs = script_ ? script_->inputs : whole().record().inputs;
    return step < inputs.steps() ? inputs.at(step) : Input();
}

void Tape::seek(GameTime time) {
    if (!script_) {
        const RunRecord& played = cursor_.record();
        const auto coastingSteps = static_cast<int>(kCoast / cursor_.simulation().fixedStep());
        script_ = {played.inputs, played.result.died ? coastingSteps : 0};
    }
    if (!end_)
        end_ = cursor_;

    const auto later = std::ranges::upper_bound(checkpoints_, time, {}, &Run::time);
    cursor_ = later == checkpoints_.begin() ? *later : *std::prev(later);
    applyEdits(end_->record().edits, cursor_);
    joinAtEnd();
    while (isRewound() && cursor_.time() < time)
        step();
}

bool Tape::step() {
    if (!end_)
        return false;
    cursor_.step(inputAt(cursor_.steps()));
    const bool changed = applyEdits(end_->record().edits, cursor_);
    joinAtEnd();
    return changed;
}

void Tape::edit(const Values& values) {
    cursor_.edit(values);
    if (!end_)
        return;
    forgetAfterCursor();
    end_ = cursor_;
    while (!end_->isOver() && end_->steps() < script_->inputs.steps() + script_->coastingSteps)
        extend(*end_, inputAt(end_->steps()));
}

void Tape::cut() {
    forgetAfterCursor();
    end_.reset();
    script_.reset();
}

void Tape::append(Input input) {
    if (script_)
        cut();
    extend(cursor_, input);
}

void Tape::extend(Run& run, Input input) {
    const int score = run.record().result.score;
    run.step(input);
    if (run.record().result.score != score)
        scoreTimes_.push_back(run.time());
    if (effortOf(run.record()) < effortOf(checkpoints_.back().record()) + checkpointSpacing_)
        return;

    if (checkpoints_.size() == kMostCheckpoints) {
        for (std::size_t kept = 1; kept < kMostCheckpoints / 2; ++kept)
            checkpoints_[kept] = std::move(checkpoints_[2 * kept]);
        checkpoints_.erase(checkpoints_.begin() + kMostCheckpoints / 2, checkpoints_.end());
        checkpointSpacing_ = effortOf(run.record()) / static_cast<std::int64_t>(checkpoints_.size());
    }
    checkpoints_.push_back(run);
}

void Tape::forgetAfterCursor() {
    std::erase_if(scoreTimes_, [this](GameTime time) { return time > cursor_.time(); });
    std::erase_if(checkpoints_, [this](const Run& run) { return run.steps() > cursor_.steps(); });
}

void Tape::joinAtEnd() {
    if (cursor_.steps() < end_->steps())
        return;
    cursor_ = std::move(*end_);
    end_.reset();
}

} // namespace feelbench
