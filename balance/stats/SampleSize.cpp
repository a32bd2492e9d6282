#include "balance/stats/SampleSize.h"

#include <array>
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
class ErrorsToClear {
public:
    ErrorsToClear(double miss, double power)
        : normals_{criticalT(miss, kUnlimited), criticalT(2 * (1 - power), kUnlimited)} {}

    /// By Fisher's series for t, since a search asks dozens of times and an exact t is slow.
    double at(double freedom) const {
        double sum = 0;
        for (const double z : normals_)
            sum += z * (1 + (z * z + 1) / (4 * freedom) +
                        (5 * z * z * z * z + 16 * z * z + 3) / (96 * freedom * freedom));
        return sum;
    }

private:
    std::array<double, 2> normals_;
};

double countOf(const Statistic& figure) {
    return static_cast<double>(figure.clusters().size());
}

} // namespace

std::int64_t clustersToSee(double gap, const Statistic& figure, double pairing, double miss) {
    const double varianceOfOne = 2 * pairing * figure.variance() * countOf(figure);
    const ErrorsToClear errors(miss, 0.8);
    return leastThat(2, [&](double each) {
        return std::sqrt(varianceOfOne / each) * errors.at(2 * each - 2) <= std::abs(gap);
    });
}

std::int64_t moreClustersToSettle(const Statistic& figure, const Statistic& baseline, double negligible,
                                  double miss) {
    const Statistic::Difference now = figure.minus(baseline, miss);
    const double gap = std::abs(now.estimate.value);
    const ErrorsToClear toDiffer(miss, 0.8);
    const ErrorsToClear toBeAlike(miss, 0.9); // on each of two sides
    return leastThat(1, [&](double more) {
        const auto shrunk = [more](const Statistic& side) {
            return side.variance() * countOf(side) / (countOf(side) + more);
        };
        const double left = (shrunk(figure) + shrunk(baseline)) / (figure.variance() + baseline.variance());
        const double error = now.estimate.standardError * std::sqrt(left);
        const double freedom = now.freedom / left;
        return error * toDiffer.at(freedom) <= gap || error * toBeAlike.at(freedom) <= negligible - gap;
    });
}

} // namespace feelbench
