#pragma once

#include "balance/compare/Comparison.h"

namespace feelbench {

/// The figures of some of a group's runs, with all that their differences need and a summary is too small
/// for.
class GroupStatistics {
public:
    /// Only the figure that verdicts rest on; every figure; or those and the hazard, which only charts need.
    enum class Extent { Judged, Figures, All };

    GroupStatistics() = default;

    /// The comparison must outlive it.
    GroupStatistics(RunList runs, const Comparison& comparison, Extent extent);

    /// Of the runs that have a duration.
    const Cohort& cohort() const { return cohort_; }

    /// Call it once the horizon is known, and before any of the rest.
    void takeMeans(double horizon);

    const ByBasis<Statistic>& means() const { return means_; }
    const std::optional<Statistic>& judged() const { return means_[comparison_->basis]; }
    GroupSummary summary() const;

private:
    bool wants(JudgedBy basis) const { return extent_ != Extent::Judged || basis == comparison_->basis; }
    void addCurves(GroupSummary& summary) const;

    RunList runs_;
    const Comparison* comparison_ = nullptr;
    Extent extent_ = Extent::All;
    Cohort cohort_;
    std::shared_ptr<const Clusters> clusters_;
    double horizon_ = 0;
    ByBasis<Statistic> means_;
    double leastScore_ = 0;
    double leastMetric_ = 0;
};

RunList allRunsOf(const RunGroup& group);

/// People count once each if `weighing` says so and any are known. A bot's runs always count one by one.
std::shared_ptr<const Clusters> clustersOf(const RunList& runs, Weighing weighing);

/// Of numbers that are 0 or 1. Its interval has a width even if all are the same.
Estimate shareEstimate(const Statistic& share);

/// Whether there are enough runs, or people, for a verdict.
bool isEnough(const Clusters& clusters);

} // namespace feelbench
