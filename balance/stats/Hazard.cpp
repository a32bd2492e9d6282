#include "balance/stats/Hazard.h"

#include "balance/stats/HazardJumps.h"
#include "balance/stats/RoundNumber.h"

#include <algorithm>
#include <cmath>

namespace feelbench {
namespace {

constexpr int kPoints = 120;
constexpr std::size_t kFewest = 10;

/// A round number, as the times of a game's events are, that makes several hundred bins. Where runs are timed
/// more coarsely, it is that step, or every tick of the clock would be a spike.
double binWidthOf(const Cohort& cohort, double end) {
    const double width = roundedUp(end / 1200);

    double step = kUnlimited;
    double before = -kUnlimited;
    for (const Cohort::Moment& moment : cohort.moments()) {
        if (moment.deaths > 0) {
            step = std::min(step, moment.time - before);
            before = moment.time;
        }
    }
    const bool hasManyTies = cohort.moments().size() < cohort.size() / 2;
    return hasManyTies && step <= end ? step * std::ceil(width / step - 1e-6) : width;
}

std::vector<Exposure> binsOf(const Cohort& cohort, double width, double end, double designEffect) {
    const auto binOf = [width](double time) {
        return static_cast<std::size_t>(std::max(std::ceil(time / width - 1e-6), 1.0)) - 1;
    };
    std::vector<Exposure> bins(binOf(end) + 1);
    std::size_t bin = 0;
    double counted = 0; // the seconds up to this time are in the bins
    for (const Cohort::Moment& moment : cohort.moments()) {
        const double time = std::min(moment.time, end);
        for (; bin < binOf(time); ++bin) {
            const double edge = static_cast<double>(bin + 1) * width;
            bins[bin].seconds += moment.atRisk * (edge - counted);
            counted = edge;
        }
        bins[bin].seconds += moment.atRisk * (time - counted);
        counted = time;
    }
    for (std::size_t run = 0; run < cohort.size(); ++run) {
        if (const Lifetime& lifetime = cohort.lifetimes()[run]; lifetime.died && lifetime.time <= end) {
            const double weight = cohort.weightOf(run);
            Exposure& own = bins[binOf(lifetime.time)];
            own.deaths += weight;
            own.variance += weight * weight * designEffect;
        }
    }
    return bins;
}

/// `place` and `reach` are in bins. `deathsAsOne` is the variance of a count of one, for where there is none.
Estimate rateNear(std::span<const Exposure> bins, double place, double reach, double critical,
                  double deathsAsOne) {
    Exposure near;
    const auto last = static_cast<std::size_t>(std::min(place + reach + 1, static_cast<double>(bins.size())));
    for (auto bin = static_cast<std::size_t>(std::max(place - reach, 0.0)); bin < last; ++bin) {
        const double distance = (static_cast<double>(bin) + 0.5 - place) / reach;
        const double weight = std::max(1 - distance * distance, 0.0);
        near.seconds += weight * bins[bin].seconds;
        near.deaths += weight * bins[bin].deaths;
        near.variance += weight * weight * bins[bin].variance;
    }
    // On the scale of square roots a count's variance is steady, even near none.
    const double margin =
        critical / 2 * std::sqrt(near.deaths > 0 ? near.variance / near.deaths : deathsAsOne);
    const double root = std::sqrt(near.deaths);
    return {near.deaths / near.seconds, std::sqrt(near.variance) / near.seconds,
            std::pow(std::max(root - margin, 0.0), 2) / near.seconds,
            std::pow(root + margin, 2) / near.seconds};
}

} // namespace

std::vector<HazardPoint> smoothedHazard(const Cohort& cohort, double designEffect) {
    if (cohort.deaths() < static_cast<std::int64_t>(kFewest))
        return {};
    const double end = cohort.lifetimes()[cohort.runsByTime()[cohort.size() - kFewest]].time;
    if (end == 0)
        return {};

    const double width = binWidthOf(cohort, end);
    const std::vector<Exposure> bins = binsOf(cohort, width, end, designEffect);
    Exposure all;
    for (const Exposure& bin : bins) {
        all.deaths += bin.deaths;
        all.variance += bin.variance;
    }
    const double deathsAsOne = all.deaths > 0 ? all.variance / all.deaths : designEffect;
    const double independentDeaths = std::max<double>(all.deaths / deathsAsOne, kFewest);
    const double reach = std::max(0.4 * end / width * std::pow(independentDeaths, -0.2), 1.0); // bins
    const double critical = criticalT(0.05, cohort.clusters().freedom());

    std::vector<int> edges = hazardJumps(bins, static_cast<int>(reach));
    edges.push_back(static_cast<int>(bins.size()));
    std::vector<HazardPoint> points;
    int first = 0;
    for (const int edge : edges) {
        const std::span<const Exposure> piece = std::span(bins).subspan(first, edge - first);
        const double from = first * width;
        const double to = std::min(edge * width, end);
        const double steps = std::max(std::round(kPoints * (to - from) / end), 2.0);
        for (int step = 0; step <= steps; ++step) {
            const double time = std::lerp(from, to, step / steps);
            points.push_back({time, rateNear(piece, (time - from) / width, reach, critical, deathsAsOne)});
        }
        first = edge;
    }
    return points;
}

} // namespace feelbench
