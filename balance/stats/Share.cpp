#include "balance/stats/Share.h"

#include <algorithm>
#include <cmath>

namespace feelbench {

Estimate shareOf(double share, double runs) {
    const double z = criticalT(0.05, kUnlimited);
    const double prior = z * z / runs;
    const double variance = share * (1 - share) / runs;
    const double centre = (share + prior / 2) / (1 + prior);
    const double margin = z * std::sqrt(variance + prior / (4 * runs)) / (1 + prior);
    return {share, std::sqrt(variance), std::clamp(centre - margin, 0.0, share),
            std::clamp(centre + margin, share, 1.0)};
}

} // namespace feelbench
