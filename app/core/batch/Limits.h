#pragma once

#include "app/core/batch/Simulate.h"

namespace feelbench {

/// Throws InputError, with the limit, unless the runs, seed, time limit, jobs and shard are all within
/// theirs. Sweeps, analyses and the tuner call it before they allocate or play anything.
void checkLimits(const BatchRequest& request);

} // namespace feelbench
