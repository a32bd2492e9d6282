#pragma once

#include "balance/stats/Estimate.h"

namespace feelbench {

/// Wilson's interval, which has a width even when no run or every run counts.
Estimate shareOf(double share, double runs);

} // namespace feelbench
