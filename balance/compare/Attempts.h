#pragma once

#include "simcore/run/RunSample.h"

#include <span>

namespace feelbench {

inline constexpr std::int64_t kMillisecondsADay = 86'400'000;

/// Fills in the `attempt` of each person's runs, which go by their starts and then by their ids.
void numberAttempts(std::span<RunSample> runs);

} // namespace feelbench
