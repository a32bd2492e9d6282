#pragma once

#include "balance/stats/Cohort.h"

#include <optional>

namespace feelbench {

struct LogRank {
    double chiSquare = 0;
    int freedom = 0;
    double p = 1;
    bool isRobust = false; ///< Its variance is that among clusters, because some people played many runs.
};

/// Tests whether all the cohorts have the same survival curve. The robust test is not made with so few
/// people that it could hardly reject, nor for over 50 cohorts, where it would cost more than all the rest.
std::optional<LogRank> logRank(std::span<const Cohort* const> cohorts);

} // namespace feelbench
