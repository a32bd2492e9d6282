#pragma once

#include "balance/stats/Survival.h"

namespace feelbench {

struct Crossing {
    double time = 0;
    bool isAboveFirst = false; ///< More of its runs are still going than of the baseline's, before `time`.
};

/// Where a survival curve passes from clearly on one side of the baseline's to clearly on the other, up to
/// the horizon. Curves that do not cross are said to with a chance of under `miss`.
std::optional<Crossing> crossingOf(const SurvivalCurve& curve, const SurvivalCurve& baseline, double horizon,
                                   double freedom, double miss);

} // namespace feelbench
