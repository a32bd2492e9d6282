#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace feelbench {

/// How long a run lasted. One that did not end in death is censored: it says only "at least this long".
struct Lifetime {
    static constexpr std::int64_t kAlone = -1;

    double time = 0;
    bool died = true;
    std::uint16_t cause = 0;
    std::int64_t unit = kAlone; ///< Runs of one unit, a person or a seed, are alike in any cohort.
};

/// Runs that are summarised as one, tabulated by when they ended.
class Cohort {
public:
    /// A time at which at least one run ended.
    struct Moment {
        double time = 0;
        double atRisk = 0; ///< Those that end now included.
        double deaths = 0;
        double survival = 1; ///< Kaplan and Meier's, just after it.

        /// What one death now takes from the log of survival, and the same shared among all at risk.
        double perDeath() const { return deaths < atRisk ? 1 / (atRisk - deaths) : 0; }
        double perRunAtRisk() const { return perDeath() * deaths / atRisk; }
    };

    /// Runs that are not independent of each other.
    struct Cluster {
        std::int64_t unit = Lifetime::kAlone;
        double runs = 0;
    };

    Cohort() = default;
    explicit Cohort(std::vector<Lifetime> lifetimes);

    std::size_t size() const { return lifetimes_.size(); }
    std::span<const Lifetime> lifetimes() const { return lifetimes_; }
    std::span<const Moment> moments() const { return moments_; }
    std::size_t momentOf(std::size_t run) const { return momentOf_[run]; }
    std::span<const std::uint32_t> runsByTime() const { return runsByTime_; }
    std::int64_t deaths() const { return deaths_; }
    double lastTime() const { return moments_.empty() ? 0 : moments_.back().time; }

    /// How far its survival is known: to its last run's end, or for ever if no run outlived its last death.
    double knownUntil() const;

    /// In order of unit. If all runs are of one unit, they are taken as independent, and speak for it alone.
    std::span<const Cluster> clusters() const { return clusters_; }
    std::size_t clusterOf(std::size_t run) const { return clusterOf_[run]; }
    bool isClustered() const { return clusters_.size() < size(); }

    /// A cluster pulls an estimate toward itself, and so seems nearer to it than it is. Its squared
    /// influence is multiplied by this to make up for that (Bell and McCaffrey's CR2).
    double leverageOf(std::size_t cluster) const;

    /// For t intervals. Clusters of unequal size count as fewer equal ones, by Kish's formula.
    double freedom() const;

private:
    void tabulate();
    void formClusters();

    std::vector<Lifetime> lifetimes_;
    std::vector<Moment> moments_;
    std::vector<std::uint32_t> momentOf_;
    std::vector<std::uint32_t> runsByTime_;
    std::vector<Cluster> clusters_;
    std::vector<std::uint32_t> clusterOf_;
    std::int64_t deaths_ = 0;
};

} // namespace feelbench
