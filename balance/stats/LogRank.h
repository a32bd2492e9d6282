#pragma once

#include "balance/stats/Cohort.h"

namespace feelbench {

struct LogRank {
    double chiSquare = 0;
    int freedom = 0;
    double p = 1;
    bool isRobust = false; ///< Its variance is that among clusters, because some people played many runs.
};

/// Tests whether all the cohorts have the same survival curve.
LogRank logRank(std::span<const Cohort* const> cohorts);

/// Holm's correction: each p as it counts among so many. The order is kept.
std::vector<double> correctedForMany(std::span<const double> ps);

} // namespace feelbench
