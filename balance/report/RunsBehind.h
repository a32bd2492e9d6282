#pragma once

#include "balance/report/RunCharts.h"

namespace feelbench {

struct PickedRuns {
    std::string description; ///< "Arcade: ended by “Flip” within 300 s".
    std::vector<std::int64_t> ids;
};

/// The runs that a part of a chart was drawn from.
PickedRuns runsBehind(RunChart which, const Comparison& comparison, const chart::Pick& pick);

} // namespace feelbench
