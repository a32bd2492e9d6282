#pragma once

#include "balance/stats/Statistic.h"

/// How many clusters it takes, be they people or runs, to get an answer four times in five.
namespace feelbench {

/// On each side of a new test, to find a gap of that size between two figures as variable as `figure`.
/// `pairing` is the share of a difference's variance that is left when it is paired.
std::int64_t clustersToSee(double gap, const Statistic& figure, double pairing, double miss);

/// On top of those that each side has, to show the gap that is seen, or else that it is under `negligible`.
std::int64_t moreClustersToSettle(const Statistic& figure, const Statistic& baseline, double negligible,
                                  double miss);

} // namespace feelbench
