#include "balance/stats/Hazard.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace feelbench {
namespace {

constexpr int kBins = 120;
constexpr double kFewest = 10;

struct Bin {
    double deaths = 0;
    double exposure = 0; ///< s
};

std::array<Bin, kBins> binsOf(const Cohort& cohort, double width) {
    std::array<Bin, kBins> bins{};
    int bin = 0;
    double counted = 0; // exposure up to this time is in the bins
    for (const Cohort::Moment& moment : cohort.moments()) {
        for (; bin < kBins && moment.time > (bin + 1) * width * (1 + 1e-12); ++bin) {
            bins[bin].exposure += moment.atRisk * ((bin + 1) * width - counted);
            counted = (bin + 1) * width;
        }
        if (bin == kBins)
            break;
        bins[bin].exposure += moment.atRisk * (moment.time - counted);
        bins[bin].deaths += moment.deaths;
        counted = moment.time;
    }
    return bins;
}

} // namespace

std::vector<HazardPoint> smoothedHazard(const Cohort& cohort, double designEffect) {
    const auto deaths = static_cast<double>(cohort.deaths());
    double end = 0;
    for (const Cohort::Moment& moment : cohort.moments())
        end = moment.atRisk >= kFewest ? moment.time : end;
    if (deaths < kFewest || end == 0)
        return {};

    const double width = end / kBins;
    const std::array<Bin, kBins> bins = binsOf(cohort, width);
    const double reach = 0.4 * kBins * std::pow(deaths, -0.2); // bins; the usual rate for a kernel
    const double critical = criticalT(0.05, cohort.freedom());

    std::vector<HazardPoint> points;
    for (int edge = 0; edge <= kBins; ++edge) {
        Bin near;
        double variance = 0;
        for (int bin = 0; bin < kBins; ++bin) {
            const double weight = std::max(1 - std::pow((bin + 0.5 - edge) / reach, 2), 0.0);
            near.deaths += weight * bins[bin].deaths;
            near.exposure += weight * bins[bin].exposure;
            variance += weight * weight * bins[bin].deaths * designEffect;
        }
        // On the scale of square roots a count's variance is steady, even near none.
        const double margin =
            critical / 2 * std::sqrt(near.deaths > 0 ? variance / near.deaths : designEffect);
        const double root = std::sqrt(near.deaths);
        points.push_back({edge * width,
                          {near.deaths / near.exposure, std::sqrt(variance) / near.exposure,
                           std::pow(std::max(root - margin, 0.0), 2) / near.exposure,
                           std::pow(root + margin, 2) / near.exposure}});
    }
    return points;
}

} // namespace feelbench
