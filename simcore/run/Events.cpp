#include "simcore/run/Events.h"

#include "simcore/run/Replay.h"

#include <algorithm>

namespace feelbench {

std::vector<RunEvent> eventsOf(Replay& replay) {
    const auto* source = replay.recorded().game->abilities().events;
    if (source == nullptr)
        return {};

    replay.seek(GameTime::zero());
    const Run& run = replay.run();
    const std::unique_ptr<EventWatcher> watcher = source->makeEventWatcher();
    watcher->cutTo(run.simulation());

    std::vector<RunEvent> events;
    while (!run.isOver()) {
        if (replay.step())
            watcher->cutTo(run.simulation());
        watcher->observe(run.simulation(), run.time(), events);
    }
    std::ranges::stable_sort(events, {}, &RunEvent::time);
    return events;
}

} // namespace feelbench
