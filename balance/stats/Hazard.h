#pragma once

#include "balance/stats/Cohort.h"
#include "balance/stats/Estimate.h"

namespace feelbench {

struct HazardPoint {
    double time = 0;
    Estimate rate; ///< Deaths a second, among runs that have got this far.
};

/// Deaths near each time over the seconds played near it, both weighted by Epanechnikov's kernel. A ratio
/// needs no correction at the edges. The kernel does not reach across a sudden change, which has a point for
/// either side. It ends where fewer than ten runs are left, and is empty with fewer than ten deaths. The
/// variance is Poisson's, times `designEffect`.
std::vector<HazardPoint> smoothedHazard(const Cohort& cohort, double designEffect = 1);

} // namespace feelbench
