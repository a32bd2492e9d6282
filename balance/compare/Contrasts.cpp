#include "balance/compare/Contrasts.h"

#include "balance/stats/Horizon.h"
#include "balance/stats/SampleSize.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace feelbench {
namespace {

/// It takes so many runs that are all alike to show, at 95%, that under `Contrast::kNegligible` would differ.
constexpr std::int64_t kFewestWithoutSpread = 59;

/// The one that brings over half of the death rate that `harder` adds, if there was any choice.
std::optional<Contrast::Cause> mainCauseOf(const GroupSummary& harder, const GroupSummary& easier) {
    std::vector<double> rises(harder.deathRates.size());
    std::ranges::transform(harder.deathRates, easier.deathRates, rises.begin(), std::minus());
    double added = 0;
    double net = 0;
    for (const double rise : rises) {
        added += std::max(rise, 0.0);
        net += rise;
    }
    const auto most = std::ranges::max_element(rises);
    const bool hasRivals = std::ranges::count_if(rises, [](double rise) { return rise != 0; }) > 1;
    if (!hasRivals || net <= 0 || *most <= added / 2)
        return std::nullopt;
    return Contrast::Cause{static_cast<std::uint16_t>(most - rises.begin()), *most / added};
}

/// A group, or the baseline.
struct Side {
    const GroupStatistics& statistics;
    const GroupSummary& summary;
};

/// Returns how many people, or runs, the smaller side has, and notes which of the two is the scarcer.
std::int64_t countFewest(Contrast& contrast, const Side& group, const Side& baseline) {
    std::size_t runs = std::numeric_limits<std::size_t>::max();
    std::size_t people = runs;
    for (const Side* side : {&group, &baseline}) {
        const std::optional<Statistic>& figure = side->statistics.judged();
        runs = std::min(runs, figure ? figure->clusters().runs() : 0);
        if (figure && figure->clusters().haveRepeats() && side->summary.people > 0)
            people = std::min(people, figure->clusters().size());
    }
    contrast.needsPeople = people <= runs;
    return static_cast<std::int64_t>(std::min(people, runs));
}

/// Settles what the contrast shows, or how much more it would take to show something.
void judge(Contrast& contrast, const Side& group, const Side& baseline, JudgedBy basis, double horizon,
           double miss) {
    using enum Contrast::Finding;
    const std::int64_t have = countFewest(contrast, group, baseline);
    if (!canBeJudged(group.statistics, baseline.statistics)) {
        const auto fewest = static_cast<std::int64_t>(
            contrast.needsPeople && std::cmp_less(have, kFewestPeople) ? kFewestPeople : kFewestRuns);
        contrast.moreNeeded = std::max<std::int64_t>(fewest - have, 1);
        return;
    }

    const Statistic& figure = *group.statistics.judged();
    const Statistic& base = *baseline.statistics.judged();
    const Statistic::Difference& difference = *contrast.difference[basis];
    const Estimate& gap = difference.estimate;
    const double negligible = Contrast::kNegligible * std::abs(base.value());
    const bool hasNoSpread = basis == JudgedBy::Time
                                 ? !group.summary.hasEndings && !baseline.summary.hasEndings
                                 : figure.variance() + base.variance() == 0;
    if (basis == JudgedBy::Time)
        contrast.crossing =
            crossingOf(group.summary.survival, baseline.summary.survival, horizon, difference.freedom, miss);

    if (contrast.crossing) {
        contrast.finding = Differs;
    } else if (!gap.covers(0)) {
        contrast.finding = Differs;
        if (basis == JudgedBy::Time)
            contrast.mainCause = gap.value < 0 ? mainCauseOf(group.summary, baseline.summary)
                                               : mainCauseOf(baseline.summary, group.summary);
    } else if (hasNoSpread && have < kFewestWithoutSpread) {
        contrast.finding = Unclear; // the interval has no width, which proves nothing
        contrast.moreNeeded = kFewestWithoutSpread - have;
    } else if (gap.low >= -negligible && gap.high <= negligible) {
        contrast.finding = Alike;
    } else {
        contrast.finding = Unclear;
        contrast.moreNeeded = moreClustersToSettle(figure, base, negligible, miss);
    }
}

} // namespace

bool canBeJudged(const GroupStatistics& group, const GroupStatistics& baseline) {
    return group.judged() && baseline.judged() && isEnough(group.judged()->clusters()) &&
           isEnough(baseline.judged()->clusters());
}

void addContrasts(Results& results, std::span<const GroupStatistics> statistics, const Comparison& comparison,
                  double miss) {
    const std::size_t baseline = comparison.compared[0];
    for (const std::size_t group : std::span(comparison.compared).subspan(1)) {
        const auto differenceIn = [&](JudgedBy basis, double most) -> std::optional<Statistic::Difference> {
            const std::optional<Statistic>& mine = statistics[group].means()[basis];
            const std::optional<Statistic>& theirs = statistics[baseline].means()[basis];
            if (!mine || !theirs)
                return std::nullopt;
            Statistic::Difference difference = mine->minus(*theirs, miss);
            difference.estimate = cutOffAt(difference.estimate, -most, most);
            return difference;
        };
        Contrast& contrast = results.contrasts.emplace_back();
        contrast.group = group;
        contrast.difference = {
            differenceIn(JudgedBy::Time, results.horizon), differenceIn(JudgedBy::Score, kUnlimited),
            differenceIn(JudgedBy::Metric, comparison.metric && comparison.metric->isShare ? 1 : kUnlimited)};
        if (const auto& judged = contrast.difference[comparison.basis])
            contrast.correctedP = judged->p;
        judge(contrast, {statistics[group], results.summaries[group]},
              {statistics[baseline], results.summaries[baseline]}, comparison.basis, results.horizon, miss);
    }
}

} // namespace feelbench
