#include "balance/compare/GroupStatistics.h"

#include "balance/stats/Horizon.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace feelbench {
namespace {

bool isOfAPerson(const RunSample* run) {
    return run->kinship == RunSample::Kinship::Person;
}

std::int64_t unitOf(const RunSample* run) {
    return run->kinship == RunSample::Kinship::None ? Clusters::kAlone : run->kin;
}

Weighing weighingOf(const RunList& runs, Weighing wanted) {
    return std::ranges::any_of(runs, isOfAPerson) ? wanted : Weighing::ByRun;
}

/// People's means have a long tail, which a symmetric interval too often falls short of.
Estimate estimateOf(const Statistic& mean, double least, double most = kUnlimited) {
    const bool isSkewed = mean.clusters().weighPeople() && least == 0;
    return cutOffAt(isSkewed ? asPositive(mean.estimate()) : mean.estimate(), least, most);
}

void countPeople(GroupSummary& summary, const RunList& runs, const Clusters& clusters) {
    std::vector<bool> isSeen(clusters.size());
    std::int64_t known = 0;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        if (isOfAPerson(runs[run])) {
            ++known;
            isSeen[clusters.clusterOf(run)] = true;
        }
    }
    // One person's runs alone are each a cluster.
    const bool isOnePerson = known > 0 && clusters.all().back().unit == Clusters::kAlone;
    summary.people = isOnePerson ? 1 : std::ranges::count(isSeen, true);
    summary.retries = known - summary.people;
}

} // namespace

GroupStatistics::GroupStatistics(RunList runs, const Comparison& comparison, Extent extent)
    : runs_(std::move(runs)), comparison_(&comparison), extent_(extent) {
    const Weighing weighing = comparison.options.weighing;
    if (comparison.hasTimes && wants(JudgedBy::Time)) {
        std::vector<Lifetime> lifetimes;
        lifetimes.reserve(runs_.size());
        for (const RunSample* run : runs_)
            if (!std::isnan(run->duration))
                lifetimes.push_back(
                    {run->duration, comparison.countsAsDeath(*run), run->outcome, unitOf(run)});
        cohort_ = Cohort(std::move(lifetimes), weighingOf(runs_, weighing));
    }
    clusters_ = cohort_.size() == runs_.size() ? cohort_.sharedClusters() : clustersOf(runs_, weighing);
}

void GroupStatistics::takeMeans(double horizon) {
    const auto meanOf = [this](const auto& numberOf, double& least) {
        std::vector<double> numbers(runs_.size());
        std::ranges::transform(runs_, numbers.begin(), [&](const RunSample* run) {
            return comparison_->passesCause(*run) ? numberOf(*run) : RunSample::kMissing;
        });
        least = std::ranges::any_of(numbers, [](double number) { return number < 0; }) ? -kUnlimited : 0;
        return mean(clusters_, std::move(numbers));
    };
    horizon_ = horizon;
    if (cohort_.size() > 0)
        means_.time = restrictedMean(cohort_, horizon);
    if (wants(JudgedBy::Score))
        means_.score = meanOf(std::mem_fn(&RunSample::score), leastScore_);
    if (comparison_->metric)
        means_.metric = meanOf(comparison_->metric->of, leastMetric_);
}

GroupSummary GroupStatistics::summary() const {
    GroupSummary summary;
    summary.runs = std::ssize(runs_);
    summary.judgedRuns = judged() ? static_cast<std::int64_t>(judged()->clusters().runs()) : 0;
    summary.deaths = cohort_.deaths();
    summary.clusters = clusters_->weighPeople() ? clusters_ : nullptr; // they outlive the rest, and are large
    countPeople(summary, runs_, *clusters_);
    if (means_.time) {
        summary.mean.time = estimateOf(*means_.time, 0, horizon_);
        summary.meanHoldsUntil = meanHoldsUntil(cohort_);
        summary.hasEndings = std::ranges::any_of(cohort_.moments(), [this](const Cohort::Moment& moment) {
            return moment.deaths > 0 && moment.time <= horizon_;
        });
    }
    if (means_.score)
        summary.mean.score = estimateOf(*means_.score, leastScore_);
    if (means_.metric)
        summary.mean.metric = comparison_->metric->isShare ? shareEstimate(*means_.metric)
                                                           : estimateOf(*means_.metric, leastMetric_);
    if (extent_ != Extent::Judged)
        addCurves(summary);
    return summary;
}

void GroupStatistics::addCurves(GroupSummary& summary) const {
    const std::vector<std::string>& outcomes = comparison_->outcomeNames;
    const auto timeLimit = std::ranges::find(outcomes, kTimeLimit.name) - outcomes.begin();
    for (const RunSample* run : runs_) {
        if (comparison_->passesCause(*run))
            summary.tally.add(run->tally);
        if (std::cmp_equal(run->outcome, timeLimit))
            summary.stoppedAt = std::min(summary.stoppedAt, run->duration);
    }
    summary.incidence.resize(outcomes.size());
    if (!means_.time)
        return;
    summary.survival = kaplanMeier(cohort_);
    if (extent_ == Extent::All)
        summary.hazard = smoothedHazard(cohort_, std::max(means_.time->designEffect(), 1.0));
    summary.deathRates = deathRates(cohort_, outcomes.size(), horizon_);
    for (std::size_t cause = 0; cause < outcomes.size(); ++cause)
        if (summary.deathRates[cause] > 0)
            summary.incidence[cause] = asShare(incidence(cohort_, cause, horizon_).estimate());
}

RunList allRunsOf(const RunGroup& group) {
    RunList runs(group.runs.size());
    std::ranges::transform(group.runs, runs.begin(), [](const RunSample& run) { return &run; });
    return runs;
}

std::shared_ptr<const Clusters> clustersOf(const RunList& runs, Weighing weighing) {
    std::vector<std::int64_t> units(runs.size());
    std::ranges::transform(runs, units.begin(), unitOf);
    return std::make_shared<const Clusters>(units, weighingOf(runs, weighing));
}

Estimate shareEstimate(const Statistic& share) {
    const bool isUnanimous = share.value() <= 0 || share.value() >= 1;
    return isUnanimous ? shareOf(std::round(share.value()), static_cast<double>(share.clusters().size()))
                       : asShare(share.estimate());
}

bool isEnough(const Clusters& clusters) {
    return clusters.size() >= (clusters.haveRepeats() ? kFewestPeople : kFewestRuns);
}

} // namespace feelbench
