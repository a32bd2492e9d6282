#include "balance/stats/Statistic.h"

#include <algorithm>
#include <cmath>

namespace feelbench {
namespace {

/// What a run's presence at one moment does to a statistic.
struct Effects {
    double ofBeingAtRisk = 0;
    double ofDying = 0;
    double ofDyingOfTheCause = 0; ///< On top of `ofDying`.
};

/// A death takes its share of `atStake`, all that the statistic has yet to gain, and a survivor gives it
/// back.
Effects effectsAt(const Cohort::Moment& moment, double atStake) {
    return {atStake * moment.perRunAtRisk(), -atStake * moment.perDeath()};
}

std::vector<double> influencesFrom(const Cohort& cohort, std::vector<Effects> effects, std::uint16_t cause) {
    for (std::size_t moment = 1; moment < effects.size(); ++moment)
        effects[moment].ofBeingAtRisk += effects[moment - 1].ofBeingAtRisk;
    std::vector<double> influences(cohort.size());
    for (std::size_t run = 0; run < cohort.size(); ++run) {
        const Lifetime& lifetime = cohort.lifetimes()[run];
        const Effects& atEnd = effects[cohort.momentOf(run)];
        const double ofItsDeath = atEnd.ofDying + (lifetime.cause == cause ? atEnd.ofDyingOfTheCause : 0);
        influences[run] = atEnd.ofBeingAtRisk + (lifetime.died ? ofItsDeath : 0);
    }
    return influences;
}

std::size_t momentsUpTo(const Cohort& cohort, double horizon) {
    return std::ranges::upper_bound(cohort.moments(), horizon, {}, &Cohort::Moment::time) -
           cohort.moments().begin();
}

/// The share of the whole cohort that one death at a moment stands for.
double weightAt(const Cohort& cohort, std::size_t moment) {
    return (moment == 0 ? 1 : cohort.moments()[moment - 1].survival) / cohort.moments()[moment].atRisk;
}

Estimate withInterval(double value, double variance, double critical) {
    const double error = std::sqrt(std::max(variance, 0.0));
    return {value, error, value - critical * error, value + critical * error};
}

} // namespace

Statistic::Statistic(const Cohort& cohort, double value, std::span<const double> influences)
    : cohort_(&cohort), value_(value), byCluster_(cohort.clusters().size()) {
    for (std::size_t run = 0; run < influences.size(); ++run) {
        byCluster_[cohort.clusterOf(run)] += influences[run];
        independentVariance_ += influences[run] * influences[run];
    }
    for (std::size_t cluster = 0; cluster < byCluster_.size(); ++cluster) {
        byCluster_[cluster] *= std::sqrt(cohort.leverageOf(cluster));
        variance_ += byCluster_[cluster] * byCluster_[cluster];
    }
}

Estimate Statistic::estimate() const {
    return withInterval(value_, variance_, criticalT(0.05, cohort_->freedom()));
}

double Statistic::designEffect() const {
    return independentVariance_ > 0 ? variance_ / independentVariance_ : 1;
}

Statistic::Difference Statistic::minus(const Statistic& baseline, double miss) const {
    Difference difference;
    double covariance = 0;
    const std::span<const Cohort::Cluster> mine = cohort_->clusters();
    const std::span<const Cohort::Cluster> theirs = baseline.cohort_->clusters();
    for (std::size_t i = 0, j = 0; i < mine.size() && j < theirs.size();) {
        if (mine[i].unit == theirs[j].unit && mine[i].unit != Lifetime::kAlone) {
            covariance += byCluster_[i] * baseline.byCluster_[j];
            difference.isPaired = true;
        }
        ++(mine[i].unit < theirs[j].unit ? i : j);
    }

    // Welch's freedom holds for independent cohorts. Paired ones have no more than the smaller has.
    const double apart = variance_ + baseline.variance_;
    const double myFreedom = cohort_->freedom();
    const double theirFreedom = baseline.cohort_->freedom();
    difference.freedom =
        difference.isPaired || apart == 0
            ? std::min(myFreedom, theirFreedom)
            : apart * apart /
                  (variance_ * variance_ / myFreedom + std::pow(baseline.variance_, 2) / theirFreedom);

    const double gap = value_ - baseline.value_;
    difference.estimate = withInterval(gap, apart - 2 * covariance, criticalT(miss, difference.freedom));
    difference.p = gap == 0 ? 1 : chanceOfT(gap / difference.estimate.standardError, difference.freedom);
    return difference;
}

Statistic restrictedMean(const Cohort& cohort, double horizon) {
    std::vector<Effects> effects(cohort.moments().size());
    double area = 0; // from the moment in hand to the horizon
    double from = horizon;
    for (std::size_t index = momentsUpTo(cohort, horizon); index-- > 0;) {
        const Cohort::Moment& moment = cohort.moments()[index];
        area += moment.survival * (from - moment.time);
        from = moment.time;
        effects[index] = effectsAt(moment, area);
    }
    return {cohort, from + area, influencesFrom(cohort, std::move(effects), 0)};
}

Statistic incidence(const Cohort& cohort, std::uint16_t cause, double horizon) {
    std::vector<double> deaths(cohort.moments().size());
    for (std::size_t run = 0; run < cohort.size(); ++run)
        if (cohort.lifetimes()[run].died && cohort.lifetimes()[run].cause == cause)
            ++deaths[cohort.momentOf(run)];

    std::vector<Effects> effects(cohort.moments().size());
    double later = 0; // the incidence from after the moment in hand to the horizon
    for (std::size_t index = momentsUpTo(cohort, horizon); index-- > 0;) {
        const Cohort::Moment& moment = cohort.moments()[index];
        const double weight = weightAt(cohort, index);
        effects[index] = effectsAt(moment, later);
        effects[index].ofBeingAtRisk -= weight * deaths[index] / moment.atRisk;
        effects[index].ofDyingOfTheCause = weight;
        later += weight * deaths[index];
    }
    return {cohort, later, influencesFrom(cohort, std::move(effects), cause)};
}

std::vector<double> timeLostByCause(const Cohort& cohort, std::size_t causes, double horizon) {
    std::vector<double> lost(causes);
    for (std::size_t run = 0; run < cohort.size(); ++run)
        if (const Lifetime& lifetime = cohort.lifetimes()[run]; lifetime.died && lifetime.time < horizon)
            lost[lifetime.cause] += weightAt(cohort, cohort.momentOf(run)) * (horizon - lifetime.time);
    return lost;
}

Statistic mean(const Cohort& cohort, std::span<const double> numbers) {
    double count = 0;
    double sum = 0;
    for (const double number : numbers) {
        count += std::isnan(number) ? 0 : 1;
        sum += std::isnan(number) ? 0 : number;
    }
    const double average = sum / count;
    // Bessel's correction, which makes the interval Student's. Clusters have their own, in their leverage.
    const double correction = cohort.isClustered() || count < 2 ? 1 : std::sqrt(count / (count - 1));
    std::vector<double> influences(numbers.size());
    std::ranges::transform(numbers, influences.begin(), [=](double number) {
        return std::isnan(number) ? 0 : correction * (number - average) / count;
    });
    return {cohort, average, influences};
}

} // namespace feelbench
