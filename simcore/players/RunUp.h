#pragma once

#include "simcore/run/Run.h"

#include <stop_token>

namespace feelbench {

/// The ability to clear the way for a run-up.
class WayClearer {
public:
    virtual ~WayClearer() = default;

    /// The same values, with nothing left to run into. Difficulty must go on rising unseen.
    virtual Values withClearWay(Values values) const = 0;
};

/// An unfinished run that has reached `time` alive. The same arguments give the same run.
///
/// The expert bot plays it, and after each death goes back a little and tries again, until it has a way on
/// from `time`. Where a bounded amount of that does not get through, an edit clears the way, and another
/// undoes it at the end. If even that fails, the run stops short of the furthest that it got.
RunRecord runUpTo(GameTime time, const RunSetup& setup, Seed seed, const std::stop_token& stop = {});

} // namespace feelbench
