#pragma once

#include "balance/stats/Cohort.h"
#include "balance/stats/Estimate.h"

#include <optional>

namespace feelbench {

/// A figure of some runs, with how much each cluster of them moves it (the infinitesimal jackknife).
///
/// Every interval follows from those influences, so censoring, people and paired seeds are dealt with once.
class Statistic {
public:
    /// `influences` has one entry for each run: how fast the figure changes with that run's weight.
    Statistic(std::shared_ptr<const Clusters> clusters, double value, std::span<const double> influences);

    double value() const { return value_; }
    double variance() const { return variance_; }
    const Clusters& clusters() const { return *clusters_; }

    /// With Student's interval, which knows no bounds.
    Estimate estimate() const;

    /// How many times its variance is that of as many independent runs.
    double designEffect() const;

    /// There is none unless some seeds or people are in both.
    std::optional<double> covarianceWith(const Statistic& other) const;

    struct Difference {
        Estimate estimate;
        double p = 1;
        double freedom = 1;
        bool isPaired = false; ///< Some seeds or people are on both sides.

        /// As a share of the baseline, if that is clearly above 0. Its interval is Fieller's, which
        /// excludes 0 exactly when that of `estimate` does.
        std::optional<Estimate> change{};
    };

    /// This less `baseline`. The intervals miss the truth with the chance `miss`.
    Difference minus(const Statistic& baseline, double miss = 0.05) const;

private:
    std::shared_ptr<const Clusters> clusters_;
    double value_;
    std::vector<double> byCluster_;
    double variance_ = 0;
    double independentVariance_ = 0;
};

/// The mean time survived up to the horizon: the area under the survival curve.
Statistic restrictedMean(const Cohort& cohort, double horizon);

/// The chance of having died of one cause by the horizon, with the others competing (Aalen and Johansen).
Statistic incidence(const Cohort& cohort, std::uint16_t cause, double horizon);

/// Each cause's deaths for a second played, up to the horizon.
std::vector<double> deathRates(const Cohort& cohort, std::size_t causes, double horizon);

/// The mean of one number for each run. Those that are NaN are left out, and there is none if all are.
std::optional<Statistic> mean(std::shared_ptr<const Clusters> clusters, std::vector<double> numbers);

} // namespace feelbench
