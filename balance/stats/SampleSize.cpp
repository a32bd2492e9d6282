#include "balance/stats/SampleSize.h"

#include <algorithm>
#include <cmath>

namespace feelbench {
namespace {

/// The least number from `first` on for which `isEnough` holds, as it must for all above it.
template <class IsEnough>
std::int64_t leastThat(std::int64_t first, IsEnough isEnough) {
    constexpr std::int64_t kMost = 1'000'000'000'000;
    std::int64_t tooFew = first - 1;
    std::int64_t enough = first;
    for (; enough < kMost && !isEnough(static_cast<double>(enough)); enough *= 2)
        tooFew = enough;
    while (enough - tooFew > 1) {
        const std::int64_t middle = (tooFew + enough) / 2;
        (isEnough(static_cast<double>(middle)) ? enough : tooFew) = middle;
    }
    return enough;
}

/// How many standard errors from a bound the truth must be, for an interval to clear it with that power.
double errorsToClear(double miss, double power, double freedom) {
    return criticalT(miss, freedom) + criticalT(2 * (1 - power), freedom);
}

double countOf(const Statistic& figure) {
    return static_cast<double>(figure.clusters().size());
}

} // namespace

std::int64_t clustersToSee(double gap, const Statistic& figure, double pairing, double miss) {
    const double varianceOfOne = 2 * pairing * figure.variance() * countOf(figure);
    return leastThat(2, [&](double each) {
        return std::sqrt(varianceOfOne / each) * errorsToClear(miss, 0.8, 2 * each - 2) <= std::abs(gap);
    });
}

std::int64_t moreClustersToSettle(const Statistic& figure, const Statistic& baseline, double negligible,
                                  double miss) {
    const Statistic::Difference now = figure.minus(baseline, miss);
    const double gap = std::abs(now.estimate.value);
    return leastThat(1, [&](double more) {
        const auto shrunk = [more](const Statistic& side) {
            return side.variance() * countOf(side) / (countOf(side) + more);
        };
        const double left = (shrunk(figure) + shrunk(baseline)) / (figure.variance() + baseline.variance());
        const double error = now.estimate.standardError * std::sqrt(left);
        const double freedom = now.freedom / left;
        // To be negligible, it must clear a bound on either side.
        return error * errorsToClear(miss, 0.8, freedom) <= gap ||
               error * errorsToClear(miss, 0.9, freedom) <= negligible - gap;
    });
}

} // namespace feelbench
