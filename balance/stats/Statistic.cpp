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
double shareAt(const Cohort& cohort, std::size_t moment) {
    return (moment == 0 ? 1 : cohort.moments()[moment - 1].survival) / cohort.moments()[moment].atRisk;
}

Estimate withInterval(double value, double variance, double critical) {
    const double error = std::sqrt(std::max(variance, 0.0));
    return {value, error, value - critical * error, value + critical * error};
}

/// The ratios r for which `other` − r × `base` is within `critical` errors of 0, less 1.
std::optional<Estimate> changeFrom(const Statistic& base, const Statistic& other, double covariance,
                                   double critical) {
    const double square = critical * critical;
    const double a = base.value() * base.value() - square * base.variance();
    const double b = base.value() * other.value() - square * covariance;
    const double c = other.value() * other.value() - square * other.variance();
    if (base.value() <= 0 || other.value() < 0 || a <= 0)
        return std::nullopt;
    const double ratio = other.value() / base.value();
    const double variance = other.variance() - 2 * ratio * covariance + ratio * ratio * base.variance();
    const double root = std::sqrt(std::max(b * b - a * c, 0.0));
    return Estimate{ratio - 1, std::sqrt(std::max(variance, 0.0)) / base.value(),
                    std::clamp((b - root) / a, 0.0, ratio) - 1, std::max((b + root) / a, ratio) - 1};
}

} // namespace

Statistic::Statistic(std::shared_ptr<const Clusters> clusters, double value,
                     std::span<const double> influences)
    : clusters_(std::move(clusters)), value_(value), byCluster_(clusters_->size()) {
    for (std::size_t run = 0; run < influences.size(); ++run) {
        const double influence = influences[run] * clusters_->weightOfRun(run);
        byCluster_[clusters_->clusterOf(run)] += influence;
        independentVariance_ += influence * influence;
    }
    for (std::size_t cluster = 0; cluster < byCluster_.size(); ++cluster) {
        byCluster_[cluster] *= std::sqrt(clusters_->leverageOf(cluster));
        variance_ += byCluster_[cluster] * byCluster_[cluster];
    }
}

Estimate Statistic::estimate() const {
    return withInterval(value_, variance_, criticalT(0.05, clusters_->freedom()));
}

double Statistic::designEffect() const {
    return independentVariance_ > 0 ? variance_ / independentVariance_ : 1;
}

std::optional<double> Statistic::covarianceWith(const Statistic& other) const {
    std::optional<double> covariance;
    const std::span<const Clusters::Cluster> mine = clusters_->all();
    const std::span<const Clusters::Cluster> theirs = other.clusters_->all();
    for (std::size_t i = 0, j = 0; i < mine.size() && j < theirs.size();) {
        if (mine[i].unit == theirs[j].unit && mine[i].unit != Clusters::kAlone)
            covariance = covariance.value_or(0) + byCluster_[i] * other.byCluster_[j];
        ++(mine[i].unit < theirs[j].unit ? i : j);
    }
    return covariance;
}

Statistic::Difference Statistic::minus(const Statistic& baseline, double miss) const {
    const std::optional<double> covariance = covarianceWith(baseline);
    Difference difference;
    difference.isPaired = covariance.has_value();

    // Welch's freedom holds for independent cohorts. Paired ones have no more than the smaller has.
    const double apart = variance_ + baseline.variance_;
    const double myFreedom = clusters_->freedom();
    const double theirFreedom = baseline.clusters_->freedom();
    difference.freedom =
        difference.isPaired || apart == 0
            ? std::min(myFreedom, theirFreedom)
            : apart * apart /
                  (variance_ * variance_ / myFreedom + std::pow(baseline.variance_, 2) / theirFreedom);

    // Weights such as 1/3 leave equal figures a rounding error apart, with an error of the same size.
    constexpr double kRounding = 1e-12;
    const bool areEqual = std::abs(value_ - baseline.value_) <= kRounding * std::abs(value_);
    const double gap = areEqual ? 0 : value_ - baseline.value_;
    const double critical = criticalT(miss, difference.freedom);
    difference.estimate = withInterval(gap, apart - 2 * covariance.value_or(0), critical);
    difference.p = areEqual ? 1 : chanceOfT(gap / difference.estimate.standardError, difference.freedom);
    difference.change = changeFrom(baseline, *this, covariance.value_or(0), critical);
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
    return {cohort.sharedClusters(), from + area, influencesFrom(cohort, std::move(effects), 0)};
}

Statistic incidence(const Cohort& cohort, std::uint16_t cause, double horizon) {
    std::vector<double> deaths(cohort.moments().size());
    for (std::size_t run = 0; run < cohort.size(); ++run)
        if (cohort.lifetimes()[run].died && cohort.lifetimes()[run].cause == cause)
            deaths[cohort.momentOf(run)] += cohort.weightOf(run);

    std::vector<Effects> effects(cohort.moments().size());
    double later = 0; // the incidence from after the moment in hand to the horizon
    for (std::size_t index = momentsUpTo(cohort, horizon); index-- > 0;) {
        const Cohort::Moment& moment = cohort.moments()[index];
        const double share = shareAt(cohort, index);
        effects[index] = effectsAt(moment, later);
        effects[index].ofBeingAtRisk -= share * deaths[index] / moment.atRisk;
        effects[index].ofDyingOfTheCause = share;
        later += share * deaths[index];
    }
    return {cohort.sharedClusters(), later, influencesFrom(cohort, std::move(effects), cause)};
}

std::vector<double> deathRates(const Cohort& cohort, std::size_t causes, double horizon) {
    std::vector<double> rates(causes);
    double played = 0;
    for (std::size_t run = 0; run < cohort.size(); ++run) {
        const Lifetime& lifetime = cohort.lifetimes()[run];
        played += cohort.weightOf(run) * std::min(lifetime.time, horizon);
        if (lifetime.died && lifetime.time <= horizon)
            rates[lifetime.cause] += cohort.weightOf(run);
    }
    for (double& rate : rates)
        rate = played > 0 ? rate / played : 0;
    return rates;
}

std::optional<Statistic> mean(std::shared_ptr<const Clusters> clusters, std::vector<double> numbers) {
    const auto isMissing = [](double number) { return std::isnan(number); };
    if (std::ranges::all_of(numbers, isMissing))
        return std::nullopt;
    if (std::ranges::any_of(numbers, isMissing)) {
        clusters = std::make_shared<const Clusters>(clusters->having(numbers));
        std::erase_if(numbers, isMissing);
    }
    // Measured from the first, so that equal numbers have exactly their own value as their mean.
    const double weight = clusters->totalWeight();
    double sum = 0;
    for (std::size_t run = 0; run < numbers.size(); ++run)
        sum += clusters->weightOfRun(run) * (numbers[run] - numbers[0]);
    const double average = (numbers[0] * weight + sum) / weight;
    // Bessel's correction, which makes the interval Student's. Clusters have their own, in their leverage.
    const double correction = clusters->needLeverage() || weight < 2 ? 1 : std::sqrt(weight / (weight - 1));
    for (double& number : numbers)
        number = correction * (number - average) / weight;
    return Statistic(std::move(clusters), average, numbers);
}

} // namespace feelbench
