#pragma once

#include "balance/stats/Cohort.h"
#include "balance/stats/Estimate.h"

namespace feelbench {

/// A figure of a cohort, with how much each cluster of runs moves it (the infinitesimal jackknife).
///
/// Every interval follows from those influences, so censoring, people and paired seeds are dealt with once.
class Statistic {
public:
    /// `influences` has one entry for each run. The cohort must outlive the statistic.
    Statistic(const Cohort& cohort, double value, std::span<const double> influences);

    double value() const { return value_; }
    Estimate estimate() const;

    /// How many times its variance is that of as many independent runs.
    double designEffect() const;

    struct Difference {
        Estimate estimate;
        double p = 1;
        double freedom = 1;
        bool isPaired = false; ///< Some seeds or people are in both cohorts.
    };

    /// This less `baseline`. The interval misses the truth with the chance `miss`.
    Difference minus(const Statistic& baseline, double miss = 0.05) const;

private:
    const Cohort* cohort_;
    double value_;
    std::vector<double> byCluster_;
    double variance_ = 0;
    double independentVariance_ = 0;
};

/// The mean time survived up to the horizon: the area under the survival curve.
Statistic restrictedMean(const Cohort& cohort, double horizon);

/// The chance of having died of one cause by the horizon, with the others competing (Aalen and Johansen).
Statistic incidence(const Cohort& cohort, std::uint16_t cause, double horizon);

/// The mean time before the horizon that each cause takes. With the restricted mean, they add up to it.
std::vector<double> timeLostByCause(const Cohort& cohort, std::size_t causes, double horizon);

/// The mean of one number for each run. Those that are NaN are left out.
Statistic mean(const Cohort& cohort, std::span<const double> numbers);

} // namespace feelbench
