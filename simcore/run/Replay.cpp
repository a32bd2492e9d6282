#include "simcore/run/Replay.h"

#include "simcore/base/InputError.h"

#include <algorithm>

namespace feelbench {
namespace {

/// Each checkpoint holds a copy of the log so far, so their number is fixed, and not their spacing.
constexpr std::int64_t kCheckpoints = 64;

RunRecord checked(RunRecord record) {
    const auto isDamaged = [&record](const Edit& edit) {
        return edit.step < 0 || edit.param >= record.values->size();
    };
    if (std::ranges::any_of(record.edits, isDamaged) ||
        !std::ranges::is_sorted(record.edits, {}, &Edit::step))
        throw InputError(localised("the run's edits are damaged"));
    return record;
}

} // namespace

bool applyEdits(std::span<const Edit> edits, Run& run) {
    const auto due = std::ranges::equal_range(edits, run.steps(), {}, &Edit::step);
    if (due.empty())
        return false;
    Values edited = run.values();
    for (const Edit& edit : due)
        edited.set(edit.param, edit.value);
    const bool changed = edited != run.values();
    run.edit(edited);
    return changed;
}

std::int64_t effortOf(const RunRecord& record) {
    return record.inputs.steps() + kStepsPerEdit * std::ssize(record.edits);
}

Replay::Replay(RunRecord recorded)
    : recorded_(checked(std::move(recorded))),
      cursor_(RunSetup(*recorded_.game, *recorded_.values, recorded_.timeLimit), recorded_.seed) {
    applyEventsAtCursor();
    playThrough();
    replayed_ = cursor_.record().result;
    replayed_.edited |= recorded_.result.edited; // rewinding leaves no trace in the log
    matches_ = replayed_ == recorded_.result && cursor_.steps() == recorded_.inputs.steps();
    cursor_ = checkpoints_.front();
}

void Replay::playThrough() {
    const std::int64_t spacing = effortOf(recorded_) / kCheckpoints;
    checkpoints_.push_back(cursor_);
    while (!cursor_.isOver()) {
        const int score = cursor_.record().result.score;
        step();
        if (cursor_.record().result.score != score)
            scoreTimes_.push_back(cursor_.time());
        if (effortOf(cursor_.record()) > effortOf(checkpoints_.back().record()) + spacing)
            checkpoints_.push_back(cursor_);
    }
}

void Replay::seek(GameTime time) {
    const auto later = std::ranges::upper_bound(checkpoints_, time, {}, &Run::time);
    cursor_ = later == checkpoints_.begin() ? *later : *std::prev(later);
    while (!cursor_.isOver() && cursor_.time() < time)
        step();
}

bool Replay::step() {
    cursor_.step(recorded_.inputs.at(cursor_.steps()));
    return !cursor_.isOver() && applyEventsAtCursor();
}

/// Does what the player did between the last step and the next, and returns whether values changed.
bool Replay::applyEventsAtCursor() {
    const bool changed = applyEdits(recorded_.edits, cursor_);
    // One damaged byte can make a log claim days of play.
    if (cursor_.steps() >= recorded_.inputs.steps() || cursor_.time() > recorded_.result.duration)
        cursor_.quit();
    return changed;
}

} // namespace feelbench
