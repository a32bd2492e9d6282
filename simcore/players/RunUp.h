#pragma once

#include "simcore/run/Run.h"

namespace feelbench {

/// An unfinished run that has reached `time` alive, with a way on from there. The same arguments give the
/// same run.
///
/// The expert bot plays it, and after each death goes back a little and tries again. Where that does not
/// get through in a bounded number of steps, the run stops short of the furthest that it got.
RunRecord runUpTo(GameTime time, const RunSetup& setup, Seed seed);

} // namespace feelbench
