#include "balance/compare/Comparison.h"

#include "balance/Terms.h"
#include "balance/compare/Caveats.h"
#include "balance/compare/Contrasts.h"
#include "balance/compare/Habits.h"
#include "balance/compare/Splits.h"
#include "balance/stats/Corrections.h"
#include "balance/stats/Horizon.h"
#include "balance/stats/SampleSize.h"
#include "simcore/base/Parallel.h"
#include "simcore/base/Text.h"

#include <cmath>
#include <numeric>

namespace feelbench {
namespace {

void chooseBasis(Comparison& comparison) {
    const auto allHave = [&](auto field) {
        return std::ranges::all_of(comparison.compared, [&](std::size_t group) {
            return std::ranges::any_of(comparison.groups[group].runs,
                                       [field](const RunSample& run) { return !std::isnan(run.*field); });
        });
    };
    comparison.hasTimes = allHave(&RunSample::duration);
    const bool hasScores = allHave(&RunSample::score);
    const std::string& wanted = comparison.options.metric;
    if (comparison.compared.empty())
        return;
    if (equalIgnoringCase(wanted, "duration")) {
        if (!comparison.hasTimes)
            throw TagError(localised("these runs have no durations to be judged by"));
    } else if (!wanted.empty()) {
        comparison.metric = findMetric(comparison, wanted);
        comparison.basis = JudgedBy::Metric;
    } else if (hasScores && (!comparison.hasTimes || isJudgedByScore(comparison.game->info()))) {
        comparison.basis = JudgedBy::Score;
    } else if (!comparison.hasTimes) {
        const std::vector<std::string> names = metricTags(comparison.tags);
        if (names.empty())
            throw TagError(
                localised("these runs have no duration, score or numeric tag that all groups share"));
        comparison.metric = findMetric(comparison, names.front());
        comparison.basis = JudgedBy::Metric;
        comparison.notes.push_back(localised("The runs have no durations or scores, so they are judged by "
                                             "“{}”. These tags can be the metric: {}.",
                                             names.front(), joined(names)));
    }
}

/// Those of the compared groups, or if there are none, of all.
std::vector<const Cohort*> cohortsOf(const Comparison& comparison,
                                     std::span<const GroupStatistics> statistics) {
    std::vector<const Cohort*> cohorts;
    for (std::size_t group = 0; group < statistics.size(); ++group)
        if (comparison.compared.empty() || comparison.groups[group].role == RunGroup::Role::Compared)
            cohorts.push_back(&statistics[group].cohort());
    return cohorts;
}

double horizonFor(std::span<const Cohort* const> cohorts, std::optional<double> wanted) {
    if (!wanted)
        return usualHorizon(cohorts);
    return *wanted == kUnlimited ? longestHorizon(cohorts) : *wanted;
}

std::vector<Rank> rankingOf(const Comparison& comparison, std::span<const GroupStatistics> statistics,
                            double miss) {
    std::vector<Rank> ranking;
    for (const std::size_t group : comparison.compared)
        if (const auto& figure = statistics[group].judged(); figure && isEnough(figure->clusters()))
            ranking.push_back({group});
    const auto figureOf = [&](const Rank& rank) -> const Statistic& {
        return *statistics[rank.group].judged();
    };
    std::ranges::stable_sort(ranking, {}, [&](const Rank& rank) { return figureOf(rank).value(); });
    for (std::size_t place = 1; place < ranking.size(); ++place)
        ranking[place].isClearlyAbove =
            figureOf(ranking[place]).minus(figureOf(ranking[place - 1]), miss).estimate.low > 0;
    return ranking;
}

/// The new test is taken to be like this one: as variable as its baseline, as well paired, with as many
/// presets.
std::optional<SampleSize> sampleSizeOf(const Comparison& comparison,
                                       std::span<const GroupStatistics> statistics, double miss) {
    const std::optional<Statistic>& baseline = statistics[comparison.compared[0]].judged();
    if (!baseline || !isEnough(baseline->clusters()) || baseline->variance() == 0 || baseline->value() == 0)
        return std::nullopt;
    double paired = 0;
    double apart = 0;
    for (const Contrast& contrast : comparison.contrasts) {
        if (contrast.finding != Contrast::Finding::TooFew) {
            paired += std::pow(contrast.difference[comparison.basis]->estimate.standardError, 2);
            apart += baseline->variance() + statistics[contrast.group].judged()->variance();
        }
    }
    // Presets that play alike are paired perfectly, and a change would undo that.
    const double pairing = paired > 1e-9 * apart ? paired / apart : 1;
    const bool isOfPeople = comparison.summaries[comparison.compared[0]].people > 1;
    const auto fewest =
        static_cast<std::int64_t>(baseline->clusters().haveRepeats() ? kFewestPeople : kFewestRuns);
    const double gap = comparison.options.change * baseline->value();
    return SampleSize{std::max(clustersToSee(gap, *baseline, pairing, miss), fewest), isOfPeople};
}

void addDifferences(Comparison& comparison, std::span<const GroupStatistics> statistics) {
    const std::size_t others = comparison.compared.size() - 1;
    const double miss = kMiss / static_cast<double>(std::max<std::size_t>(others, 1)); // Bonferroni
    addContrasts(comparison, statistics, comparison, miss);
    std::vector<double> ps(others);
    std::ranges::transform(comparison.contrasts, ps.begin(), &Contrast::correctedP);
    ps = correctedForMany(ps);
    for (std::size_t index = 0; index < others; ++index)
        comparison.contrasts[index].correctedP = ps[index];
    comparison.ranking = rankingOf(comparison, statistics, miss);
    comparison.sampleSize = sampleSizeOf(comparison, statistics, miss);
    if (others > 0 && comparison.hasTimes)
        comparison.logRank = logRank(cohortsOf(comparison, statistics));
}

void addResults(Comparison& comparison) {
    std::vector<GroupStatistics> statistics(comparison.groups.size());
    inParallel(statistics.size(), [&](std::size_t group) {
        statistics[group] = {allRunsOf(comparison.groups[group]), comparison, GroupStatistics::Extent::All};
    });
    comparison.horizon = horizonFor(cohortsOf(comparison, statistics), comparison.options.horizon);
    comparison.summaries.resize(statistics.size());
    inParallel(statistics.size(), [&](std::size_t group) {
        statistics[group].takeMeans(comparison.horizon);
        comparison.summaries[group] = statistics[group].summary();
    });
    if (!comparison.compared.empty())
        addDifferences(comparison, statistics);
}

} // namespace

std::vector<std::uint16_t> Comparison::causes() const {
    if (onlyCause)
        return {*onlyCause};
    const auto occurs = [this](std::uint16_t cause) {
        return std::ranges::any_of(
            summaries, [cause](const GroupSummary& summary) { return summary.incidence[cause].value > 0; });
    };
    const auto isTheGames = [this](std::uint16_t cause) {
        return std::ranges::count(game->info().endings, outcomeNames[cause], &Outcome::name) > 0;
    };
    std::vector<std::uint16_t> found(outcomeNames.size());
    std::iota(found.begin(), found.end(), 0);
    // That one of the game's endings never came is worth showing, unless the runs know none of them.
    const bool knowsEndings =
        std::ranges::any_of(found, [&](std::uint16_t cause) { return isTheGames(cause) && occurs(cause); });
    std::erase_if(
        found, [&](std::uint16_t cause) { return !occurs(cause) && !(knowsEndings && isTheGames(cause)); });
    return found;
}

Comparison compare(Selection selection, CompareOptions options) {
    Comparison comparison;
    static_cast<Selection&>(comparison) = std::move(selection);
    comparison.options = std::move(options);
    for (std::size_t group = 0; group < comparison.groups.size(); ++group)
        if (comparison.groups[group].role == RunGroup::Role::Compared)
            comparison.compared.push_back(group);
    chooseBasis(comparison);
    addResults(comparison);

    if (const std::string& tag = comparison.options.splitBy; !tag.empty() && !comparison.compared.empty())
        comparison.splits.push_back(splitBy(findTag(comparison.tags, tag), comparison));
    else if (!comparison.contrasts.empty())
        comparison.splits = screenTags(comparison);
    comparison.habits = habitsOf(comparison);
    std::ranges::move(caveatsOn(comparison), std::back_inserter(comparison.notes));
    return comparison;
}

} // namespace feelbench
