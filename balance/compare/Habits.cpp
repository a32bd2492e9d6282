#include "balance/compare/Habits.h"

#include "balance/compare/Attempts.h"
#include "balance/compare/Contrasts.h"
#include "balance/stats/Horizon.h"
#include "simcore/base/Parallel.h"

#include <array>
#include <bitset>
#include <cmath>
#include <unordered_map>

namespace feelbench {
namespace {

template <class Counts>
RunList runsThat(const RunGroup& group, Counts counts) {
    RunList runs;
    for (const RunSample& run : group.runs)
        if (run.attempt.number > 0 && counts(run))
            runs.push_back(&run);
    return runs;
}

template <class NumberOf>
std::optional<Statistic> meanOver(const RunList& runs, Weighing weighing, NumberOf numberOf) {
    std::vector<double> numbers(runs.size());
    std::ranges::transform(runs, numbers.begin(),
                           [&](const RunSample* run) { return numberOf(run->attempt); });
    return mean(clustersOf(runs, weighing), std::move(numbers));
}

/// `firsts` has each person's first run. A day counts for those whom the log follows to its end.
std::vector<Habits::Return> returnsOf(const RunList& firsts, std::int64_t recordedUntil) {
    std::vector<Habits::Return> returns;
    for (int day = 1; day <= RunSample::Attempt::kLastDay; ++day) {
        std::size_t people = 0;
        double back = 0;
        for (const RunSample* first : firsts) {
            if (first->startedAt != RunSample::kNoDate &&
                first->startedAt + (day + 1) * kMillisecondsADay <= recordedUntil) {
                ++people;
                back += first->attempt.daysPlayed >> day & 1U;
            }
        }
        if (people < std::max(kFewestPeople, firsts.size() / 5)) // the earliest few are not like the rest
            break;
        const auto count = static_cast<double>(people);
        returns.push_back({day, static_cast<std::int64_t>(people), shareOf(back / count, count)});
    }
    return returns;
}

/// There are none if the runs are too few, or too few of them were followed to the horizon.
std::optional<GroupStatistics> judgedOver(RunList runs, const Comparison& comparison) {
    GroupStatistics statistics(std::move(runs), comparison, GroupStatistics::Extent::Judged);
    statistics.takeMeans(comparison.horizon);
    if (!statistics.judged() || !isEnough(statistics.judged()->clusters()) ||
        (comparison.basis == JudgedBy::Time && meanHoldsUntil(statistics.cohort()) < comparison.horizon))
        return std::nullopt;
    return statistics;
}

std::vector<Habits::Attempts> byAttempt(const RunGroup& group, const Comparison& comparison) {
    std::array<RunList, Habits::kBandStarts.size()> bands;
    for (const RunSample& run : group.runs)
        if (run.attempt.number > 0)
            bands.at(Habits::bandOf(run.attempt.number)).push_back(&run);
    std::vector<Habits::Attempts> attempts;
    for (std::size_t band = 0; band < bands.size(); ++band) {
        if (const auto statistics = judgedOver(std::move(bands.at(band)), comparison)) {
            const GroupSummary summary = statistics->summary();
            attempts.push_back({band, summary.people, *summary.mean[comparison.basis]});
        }
    }
    return attempts;
}

/// The same people are on both sides, so it is not moved by who stays. A last run is left out, since people
/// stop because of how it went.
std::optional<Estimate> learningIn(const RunGroup& group, const Comparison& comparison) {
    std::array<RunList, 2> halves;
    std::unordered_map<std::int64_t, std::bitset<2>> halvesOfPerson; // a filter may have taken one
    for (const RunSample& run : group.runs) {
        const std::uint32_t each = run.attempt.outOf < 3 ? 0 : (run.attempt.outOf - 1) / 2;
        if (const std::size_t half = each == 0 ? 2 : (run.attempt.number - 1) / each; half < 2) {
            halves.at(half).push_back(&run);
            halvesOfPerson[run.kin].set(half);
        }
    }
    for (RunList& half : halves)
        std::erase_if(half, [&](const RunSample* run) { return !halvesOfPerson[run->kin].all(); });
    const std::optional<GroupStatistics> earlier = judgedOver(std::move(halves[0]), comparison);
    const std::optional<GroupStatistics> later = judgedOver(std::move(halves[1]), comparison);
    return earlier && later ? later->judged()->minus(*earlier->judged()).change : std::nullopt;
}

} // namespace

std::vector<std::optional<Habits>> habitsOf(const Comparison& comparison) {
    using Attempt = RunSample::Attempt;
    const std::vector<std::size_t>& compared = comparison.compared;
    std::vector<std::optional<Habits>> all(comparison.groups.size());
    const auto hasRetries = [&](std::size_t group) {
        return std::ranges::any_of(comparison.groups[group].runs,
                                   [](const RunSample& run) { return run.attempt.outOf > 1; });
    };
    if (std::ranges::none_of(compared, hasRetries))
        return all;

    // A few people play a great deal, so the amounts are compared as logs.
    std::vector<std::optional<Statistic>> logRuns(compared.size());
    inParallel(compared.size(), [&](std::size_t place) {
        const RunGroup& group = comparison.groups[compared[place]];
        if (comparison.summaries[compared[place]].people < 2)
            return;
        const Weighing weighing = comparison.options.weighing;
        const RunList firsts = runsThat(group, [](const RunSample& run) { return run.attempt.number == 1; });
        const RunList deaths =
            runsThat(group, [&](const RunSample& run) { return comparison.countsAsDeath(run); });
        Habits& habits = all[compared[place]].emplace();
        if (const auto runs = meanOver(firsts, weighing, [](const Attempt& first) { return first.outOf; }))
            habits.runsEach = cutOffAt(asPositive(runs->estimate()), 1, kUnlimited);
        if (const auto rate =
                meanOver(deaths, weighing, [](const Attempt& one) { return one.wasRetried ? 1 : 0; }))
            habits.retryRate = shareEstimate(*rate);
        habits.returns = returnsOf(firsts, comparison.recordedUntil);
        habits.byAttempt = byAttempt(group, comparison);
        habits.learning = learningIn(group, comparison);
        if (firsts.size() >= kFewestPeople)
            logRuns[place] =
                meanOver(firsts, weighing, [](const Attempt& first) { return std::log(first.outOf); });
    });

    constexpr double kLeastLogRatio = 0.1;
    for (std::size_t place = 1; place < compared.size(); ++place) {
        if (logRuns[0] && logRuns[place]) {
            const Estimate gap =
                logRuns[place]->minus(*logRuns[0], kMiss / static_cast<double>(compared.size() - 1)).estimate;
            all[compared[place]]->differsInRunsEach = !gap.covers(0) && std::abs(gap.value) > kLeastLogRatio;
        }
    }
    return all;
}

} // namespace feelbench
