#pragma once

#include "simcore/run/Simulation.h"

namespace feelbench {

class Replay;

/// Something that happened during a run.
struct RunEvent {
    std::string kind; ///< As stored: "nearMiss".
    GameTime time{};
    Place place;
    std::optional<double> magnitude; ///< What it measures depends on the kind.
};

/// Follows one run from outside, so that runs which nobody asks about pay nothing for their events.
class EventWatcher {
public:
    virtual ~EventWatcher() = default;

    /// At the start, and after an edit: the state did not come about by a step.
    virtual void cutTo(const Simulation& simulation) = 0;

    /// After each step. It may add an event some time after it happened.
    virtual void observe(const Simulation& simulation, GameTime time, std::vector<RunEvent>& events) = 0;
};

/// The ability to tell what happened during a run.
class EventSource {
public:
    virtual ~EventSource() = default;

    virtual std::unique_ptr<EventWatcher> makeEventWatcher() const = 0;
};

/// The events of the whole run in order of time, or none if its game has none. Moves the cursor.
std::vector<RunEvent> eventsOf(Replay& replay);

} // namespace feelbench
