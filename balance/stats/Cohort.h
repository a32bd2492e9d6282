#pragma once

#include "balance/stats/Clusters.h"

#include <memory>

namespace feelbench {

/// How long a run lasted. One that did not end in death is censored: it says only "at least this long".
struct Lifetime {
    double time = 0;
    bool died = true;
    std::uint16_t cause = 0;
    std::int64_t unit = Clusters::kAlone; ///< Runs of one unit, a person or a seed, are alike in any cohort.
};

/// Runs that are summarised as one, tabulated by when they ended.
class Cohort {
public:
    /// A time at which at least one run ended. Runs count by their weight.
    struct Moment {
        double time = 0;
        double atRisk = 0; ///< Those that end now included.
        double deaths = 0;
        double survival = 1; ///< Kaplan and Meier's, just after it.

        /// What one death now takes from the log of survival, and the same shared among all at risk.
        double perDeath() const { return deaths < atRisk ? 1 / (atRisk - deaths) : 0; }
        double perRunAtRisk() const { return perDeath() * deaths / atRisk; }
    };

    explicit Cohort(std::vector<Lifetime> lifetimes = {}, Weighing weighing = Weighing::ByRun);

    std::size_t size() const { return lifetimes_.size(); }
    std::span<const Lifetime> lifetimes() const { return lifetimes_; }
    std::span<const Moment> moments() const { return moments_; }
    std::size_t momentOf(std::size_t run) const { return momentOf_[run]; }
    std::span<const std::uint32_t> runsByTime() const { return runsByTime_; }
    std::int64_t deaths() const { return deaths_; }
    double lastTime() const { return moments_.empty() ? 0 : moments_.back().time; }

    /// How far its survival is known: to its last run's end, or for ever if no run outlived its last death.
    double knownUntil() const;

    const Clusters& clusters() const { return *clusters_; }
    const std::shared_ptr<const Clusters>& sharedClusters() const { return clusters_; }
    double weightOf(std::size_t run) const { return clusters_->weightOfRun(run); }

private:
    void tabulate();

    std::vector<Lifetime> lifetimes_;
    std::shared_ptr<const Clusters> clusters_;
    std::vector<Moment> moments_;
    std::vector<std::uint32_t> momentOf_;
    std::vector<std::uint32_t> runsByTime_;
    std::int64_t deaths_ = 0;
};

} // namespace feelbench
