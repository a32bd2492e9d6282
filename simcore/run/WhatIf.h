#pragma once

#include "simcore/run/SeekableRun.h"
#include "simcore/scene/Presenter.h"

/// Runs that branch off a timeline to be looked at, and leave it as it is.
namespace feelbench {

/// What the `span` after the cursor holds, with the timeline's input and edits.
Trail trailAhead(const SeekableRun& timeline, GameTime span);

/// A fork of a run that keeps the values it had, and goes on with the input of the run that it left.
class Ghost {
public:
    explicit Ghost(const Run& fork) : fork_(fork), run_(fork), before_(fork.simulation().clone()) {}

    GameTime forkedAt() const { return fork_.time(); }
    const Run& run() const { return run_; }

    /// Goes to the timeline's cursor, forward or back.
    void follow(const SeekableRun& timeline);

    /// The ghost at a time within its last step.
    GhostMoment at(GameTime time) const;

private:
    Run fork_;
    Run run_;
    std::unique_ptr<Simulation> before_; ///< The last step.
    GameTime followedTo_{};
};

} // namespace feelbench
