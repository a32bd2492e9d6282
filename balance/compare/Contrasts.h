#pragma once

#include "balance/compare/GroupStatistics.h"

namespace feelbench {

/// The chance that any of a comparison's intervals misses the truth.
inline constexpr double kMiss = 0.05;

/// Whether both have enough runs with the figure that verdicts rest on.
bool canBeJudged(const GroupStatistics& group, const GroupStatistics& baseline);

/// Adds each compared group's contrast with the baseline, whose intervals miss with the chance `miss`. Their
/// p is not corrected yet. `results` has the summaries, and `statistics` an entry for each group.
void addContrasts(Results& results, std::span<const GroupStatistics> statistics, const Comparison& comparison,
                  double miss);

} // namespace feelbench
