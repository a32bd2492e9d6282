#include "balance/compare/Comparison.h"

#include "balance/Terms.h"
#include "balance/compare/Caveats.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <numeric>
#include <thread>
#include <utility>

namespace feelbench {
namespace {

constexpr double kMiss = 0.05;

/// With fewer, intervals that rest on a normal approximation are not to be trusted.
constexpr std::int64_t kFewestRuns = 10;
constexpr std::int64_t kFewestPeople = 5;

/// It takes so many runs without an ending to show, at 95%, that under `Contrast::kNegligible` would have
/// one.
constexpr std::int64_t kFewestWithoutEndings = 59;

/// What a contrast needs of a group, and a summary is too small to keep.
struct Workings {
    Cohort cohort;
    std::optional<Statistic> time;
    std::optional<Statistic> score;
};

template <class Work>
void inParallel(std::size_t count, Work work) {
    std::atomic<std::size_t> next = 0;
    const auto take = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency()))
        helpers.push_back(std::async(std::launch::async, take));
    take();
    for (std::future<void>& helper : helpers)
        helper.get();
}

Cohort cohortOf(const RunGroup& group, const Selection& selection) {
    std::vector<Lifetime> lifetimes;
    lifetimes.reserve(group.runs.size());
    for (const RunSample& run : group.runs)
        lifetimes.push_back({run.duration, selection.countsAsDeath(run), run.outcome,
                             run.kinship == RunSample::Kinship::None ? Lifetime::kAlone : run.kin});
    return Cohort(std::move(lifetimes));
}

void countPeople(GroupSummary& summary, const RunGroup& group) {
    std::vector<std::int64_t> people;
    for (const RunSample& run : group.runs)
        if (run.kinship == RunSample::Kinship::Person)
            people.push_back(run.kin);
    std::ranges::sort(people);
    summary.retries = std::ssize(std::ranges::unique(people));
    summary.people = std::ssize(people) - summary.retries;
}

GroupSummary summarise(const RunGroup& group, Workings& workings, const Comparison& comparison) {
    const Cohort& cohort = workings.cohort;
    GroupSummary summary;
    countPeople(summary, group);
    summary.deaths = cohort.deaths();
    const auto timeLimit =
        std::ranges::find(comparison.outcomeNames, kTimeLimit.name) - comparison.outcomeNames.begin();
    for (const RunSample& run : group.runs) {
        if (comparison.passesCause(run))
            summary.tally.add(run.tally);
        if (std::cmp_equal(run.outcome, timeLimit))
            summary.stoppedAt = std::min(summary.stoppedAt, run.duration);
    }
    summary.knownUntil = cohort.knownUntil();
    summary.survival = kaplanMeier(cohort);
    summary.restrictedMean = workings.time.emplace(restrictedMean(cohort, comparison.horizon)).estimate();
    summary.hazard = smoothedHazard(cohort, std::max(workings.time->designEffect(), 1.0));
    summary.timeLost = timeLostByCause(cohort, comparison.outcomeNames.size(), comparison.horizon);

    std::vector<double> scores(group.runs.size());
    std::vector<bool> isCause(comparison.outcomeNames.size());
    std::ranges::transform(group.runs, scores.begin(), [&](const RunSample& run) {
        if (comparison.countsAsDeath(run))
            isCause[run.outcome] = true;
        return comparison.passesCause(run) ? run.score : RunSample::kMissing;
    });
    if (const Statistic score = mean(cohort, scores); !std::isnan(score.value()))
        summary.meanScore = workings.score.emplace(score).estimate();
    for (std::size_t cause = 0; cause < isCause.size(); ++cause)
        summary.incidence.push_back(
            isCause[cause] ? asShare(incidence(cohort, cause, comparison.horizon).estimate()) : Estimate());
    return summary;
}

/// A group that is too small for a verdict has no say, or one run quit at once would cut all the others
/// short.
double commonHorizon(std::span<const Workings> workings, std::vector<std::size_t> groups) {
    const auto isSmall = [&](std::size_t group) { return workings[group].cohort.size() < kFewestRuns; };
    if (!std::ranges::all_of(groups, isSmall))
        std::erase_if(groups, isSmall);
    double known = kUnlimited;
    double last = 0;
    for (const std::size_t group : groups) {
        known = std::min(known, workings[group].cohort.knownUntil());
        last = std::max(last, workings[group].cohort.lastTime());
    }
    return std::min(known, last);
}

std::optional<std::uint16_t> mainCauseOf(const GroupSummary& shorter, const GroupSummary& longer) {
    std::vector<double> extra(shorter.timeLost.size());
    std::ranges::transform(shorter.timeLost, longer.timeLost, extra.begin(), std::minus());
    const auto most = std::ranges::max_element(extra);
    const bool hasRivals = std::ranges::count_if(extra, [](double lost) { return lost != 0; }) > 1;
    if (!hasRivals || *most <= (longer.restrictedMean.value - shorter.restrictedMean.value) / 2)
        return std::nullopt;
    return static_cast<std::uint16_t>(most - extra.begin());
}

/// Settles what the contrast shows, or how much more it would take to show something.
void judge(Contrast& contrast, const Comparison& comparison, double miss) {
    const GroupSummary& group = comparison.summaries[contrast.group];
    const GroupSummary& baseline = comparison.summaries[comparison.compared[0]];
    std::int64_t runs = std::numeric_limits<std::int64_t>::max();
    std::int64_t people = runs;
    for (const std::size_t index : {contrast.group, comparison.compared[0]}) {
        const GroupSummary& summary = comparison.summaries[index];
        const std::int64_t all = std::ssize(comparison.groups[index].runs);
        runs = std::min(runs, all);
        if (const std::int64_t units = all - summary.retries; summary.retries > 0 && units > 1)
            people = std::min(people, units);
    }
    contrast.needsPeople = people <= runs;
    const std::int64_t have = std::min(people, runs);
    contrast.moreNeeded =
        std::max<std::int64_t>((contrast.needsPeople ? kFewestPeople : kFewestRuns) - have, 0);
    if (contrast.moreNeeded > 0)
        return;

    const Estimate& gap = contrast.judged().estimate;
    const double negligible =
        Contrast::kNegligible *
        std::abs(contrast.isOfScore ? baseline.meanScore->value : baseline.restrictedMean.value);
    if (!gap.covers(0)) {
        contrast.finding = Contrast::Finding::Differs;
        if (!contrast.isOfScore)
            contrast.mainCause = gap.value < 0 ? mainCauseOf(group, baseline) : mainCauseOf(baseline, group);
    } else if (!contrast.isOfScore && have < kFewestWithoutEndings &&
               comparison.hasNoEndings(contrast.group) && comparison.hasNoEndings(comparison.compared[0])) {
        contrast.finding = Contrast::Finding::Unclear; // the interval has no width, which proves nothing
        contrast.moreNeeded = kFewestWithoutEndings - have;
    } else if (gap.low >= -negligible && gap.high <= negligible) {
        contrast.finding = Contrast::Finding::Alike;
    } else {
        // Errors shrink with the root of the sample. This gives 80% power for the gap that is seen.
        constexpr double kZOfPower = 0.8416;
        const double wantedError = std::max(std::abs(gap.value), negligible) /
                                   (criticalT(miss, contrast.judged().freedom) + kZOfPower);
        const double growth = wantedError > 0 ? std::pow(gap.standardError / wantedError, 2) - 1 : 1;
        contrast.finding = Contrast::Finding::Unclear;
        contrast.moreNeeded = std::max<std::int64_t>(std::llround(static_cast<double>(have) * growth), 1);
    }
}

void addContrasts(Comparison& comparison, std::span<const Workings> workings) {
    const Workings& baseline = workings[comparison.compared[0]];
    const double miss = kMiss / static_cast<double>(comparison.compared.size() - 1); // Bonferroni
    std::vector<double> ps;
    for (const std::size_t group : std::span(comparison.compared).subspan(1)) {
        Contrast& contrast = comparison.contrasts.emplace_back();
        contrast.group = group;
        contrast.time = workings[group].time->minus(*baseline.time, miss);
        if (workings[group].score && baseline.score)
            contrast.score = workings[group].score->minus(*baseline.score, miss);
        contrast.isOfScore = contrast.score && isJudgedByScore(comparison.game->info());
        judge(contrast, comparison, miss);
        ps.push_back(contrast.judged().p);
    }
    ps = correctedForMany(ps);
    for (std::size_t index = 0; index < ps.size(); ++index)
        comparison.contrasts[index].correctedP = ps[index];

    std::vector<const Cohort*> cohorts;
    for (const std::size_t group : comparison.compared)
        cohorts.push_back(&workings[group].cohort);
    comparison.logRank = logRank(cohorts);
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

bool Comparison::hasNoEndings(std::size_t group) const {
    const std::vector<SurvivalCurve::Step>& steps = summaries[group].survival.steps;
    return steps.empty() || steps.front().time > horizon;
}

Comparison compare(Selection selection, std::optional<double> horizon) {
    Comparison comparison;
    static_cast<Selection&>(comparison) = std::move(selection);
    const std::vector<RunGroup>& groups = comparison.groups;
    std::vector<std::size_t> all;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        all.push_back(index);
        if (groups[index].role == RunGroup::Role::Compared)
            comparison.compared.push_back(index);
    }

    std::vector<Workings> workings(groups.size());
    inParallel(groups.size(),
               [&](std::size_t index) { workings[index].cohort = cohortOf(groups[index], comparison); });
    comparison.horizon =
        horizon.value_or(commonHorizon(workings, comparison.compared.empty() ? all : comparison.compared));
    comparison.summaries.resize(groups.size());
    inParallel(groups.size(), [&](std::size_t index) {
        comparison.summaries[index] = summarise(groups[index], workings[index], comparison);
    });

    if (comparison.compared.size() > 1)
        addContrasts(comparison, workings);
    std::ranges::move(caveatsOn(comparison), std::back_inserter(comparison.notes));
    return comparison;
}

} // namespace feelbench
