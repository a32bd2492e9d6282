#include "balance/stats/Horizon.h"

#include "balance/stats/Estimate.h"

#include <algorithm>
#include <unordered_set>

namespace feelbench {
namespace {

/// A share of runs that is more than the tail of a curve.
constexpr double kMany = 0.1;

std::size_t partOf(std::size_t count, std::size_t parts) {
    return (count + parts - 1) / parts;
}

/// The last moment at which enough are at risk: ten runs, or a fifth of a small cohort and a hundredth of a
/// large one; and five people, or a tenth of them.
std::size_t lastWellAttendedMoment(const Cohort& cohort) {
    const std::size_t runs = cohort.size();
    const std::size_t runsWanted =
        std::max(std::clamp<std::size_t>(partOf(runs, 5), 3, 10), partOf(runs, 100));
    const std::size_t peopleWanted = std::min<std::size_t>(partOf(cohort.clusters().size(), 10), 5);
    std::unordered_set<std::size_t> people;
    for (std::size_t atRisk = 1; atRisk <= runs; ++atRisk) {
        const std::uint32_t run = cohort.runsByTime()[runs - atRisk];
        if (people.size() < peopleWanted)
            people.insert(cohort.clusters().clusterOf(run));
        if (atRisk >= runsWanted && people.size() >= peopleWanted)
            return cohort.momentOf(run);
    }
    return 0;
}

double meanToTheEnd(const Cohort& cohort) {
    double area = 0;
    Cohort::Moment before;
    for (const Cohort::Moment& moment : cohort.moments()) {
        area += before.survival * (moment.time - before.time);
        before = moment;
    }
    return area;
}

bool isSmall(const Cohort* cohort) {
    return cohort->size() < kFewestRuns;
}

/// A cohort that is too small for a verdict has no say, or one run quit at once would cut all the others
/// short.
std::vector<const Cohort*> withASay(std::span<const Cohort* const> cohorts) {
    std::vector<const Cohort*> kept(cohorts.begin(), cohorts.end());
    if (!std::ranges::all_of(kept, isSmall))
        std::erase_if(kept, isSmall);
    return kept;
}

} // namespace

double meanHoldsUntil(const Cohort& cohort) {
    if (isSmall(&cohort))
        return cohort.knownUntil();
    const std::span<const Cohort::Moment> moments = cohort.moments();
    const std::size_t thinsOut = lastWellAttendedMoment(cohort);
    const double alive = moments[thinsOut].survival;
    const double watched =
        thinsOut + 1 < moments.size() ? moments[thinsOut + 1].atRisk / moments[0].atRisk : 0;
    if (alive > kMany && alive > 2 * watched)
        return moments[thinsOut].time;
    // Past a censored last run the curve is carried on flat, for as long as that adds under 2% to the mean.
    const double left = moments.back().survival;
    if (left == 0 || left > kMany)
        return cohort.knownUntil();
    return cohort.lastTime() + 0.02 * meanToTheEnd(cohort) / left;
}

double usualHorizon(std::span<const Cohort* const> cohorts) {
    if (std::ranges::all_of(cohorts, isSmall))
        return longestHorizon(cohorts);
    double attended = 0;
    double holds = kUnlimited;
    for (const Cohort* cohort : withASay(cohorts)) {
        attended = std::max(attended, cohort->moments()[lastWellAttendedMoment(*cohort)].time);
        holds = std::min(holds, meanHoldsUntil(*cohort));
    }
    return std::min(attended, holds);
}

double longestHorizon(std::span<const Cohort* const> cohorts) {
    double known = kUnlimited;
    double last = 0;
    for (const Cohort* cohort : withASay(cohorts)) {
        known = std::min(known, cohort->knownUntil());
        last = std::max(last, cohort->lastTime());
    }
    return std::min(known, last);
}

} // namespace feelbench
