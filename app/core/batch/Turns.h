#pragma once

#include "app/core/batch/Simulate.h"

namespace feelbench {

/// `secondsLeft` is negative until there is an estimate.
using TurnsProgress = std::function<void(std::int64_t done, std::int64_t total, double secondsLeft)>;

/// Plays and stores batches of equal size in turns, so that their charts fill together, and a stop leaves a
/// fair comparison. Returns how many of their runs are stored.
std::int64_t simulateInTurns(const std::vector<BatchRequest>& requests, const TurnsProgress& progressed,
                             const std::function<void()>& stored, const std::stop_token& stop);

} // namespace feelbench
