#include "simcore/run/WhatIf.h"

#include <utility>

namespace feelbench {

Trail trailAhead(const SeekableRun& timeline, GameTime span) {
    constexpr GameTime kSpacing = std::chrono::milliseconds(40);
    const GameTime start = timeline.run().time();
    Run run = timeline.run();
    Trail trail;
    trail.states.push_back(run.simulation().clone());
    while (!run.isOver() && run.time() < start + span) {
        run.step(timeline.inputAt(run.steps()));
        applyEdits(timeline.whole().record().edits, run);
        if (run.isOver() || run.time() >= start + trail.length + kSpacing) {
            trail.states.push_back(run.simulation().clone());
            trail.length = run.time() - start;
        }
    }
    if (run.record().result.died)
        trail.death = run.record().result.outcome;
    return trail;
}

void Ghost::follow(const SeekableRun& timeline) {
    const Run& leader = timeline.run();
    if (leader.time() < std::exchange(followedTo_, leader.time()))
        run_ = fork_;

    // The two may differ in their fixed step, so the input is looked up by time.
    const GameTime leaderStep = leader.simulation().fixedStep();
    while (!run_.isOver() && run_.time() < leader.time()) {
        const GameTime behind = leader.time() - run_.time();
        if (behind <= run_.simulation().fixedStep())
            before_ = run_.simulation().clone();
        const auto stepsBehind = static_cast<int>((behind + leaderStep - GameTime(1)) / leaderStep);
        run_.step(timeline.inputAt(std::max(leader.steps() - stepsBehind, 0)));
    }
}

GhostMoment Ghost::at(GameTime time) const {
    const Simulation& latest = run_.simulation();
    if (run_.isOver() || run_.steps() == fork_.steps())
        return {&latest, &latest, 1};
    const double blend = 1 - toSeconds(run_.time() - time) / toSeconds(latest.fixedStep());
    return {before_.get(), &latest, static_cast<float>(std::clamp(blend, 0.0, 1.0))};
}

} // namespace feelbench
