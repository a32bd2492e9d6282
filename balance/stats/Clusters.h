#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace feelbench {

/// What counts once in a figure: each run, or each person however many runs they played.
enum class Weighing { ByRun, ByPerson };

/// Sorts runs into those that are not independent of each other: one person's, or those on one seed.
class Clusters {
public:
    static constexpr std::int64_t kAlone = -1;

    struct Cluster {
        std::int64_t unit = kAlone; ///< The person or the seed, the same in any set of runs.
        double runs = 0;
    };

    /// If all runs are of one unit, they are taken as independent, and speak for it alone.
    Clusters(std::span<const std::int64_t> unitOfRun, Weighing weighing);

    /// Those of the runs whose number is not NaN.
    Clusters having(std::span<const double> numbers) const;

    /// In order of unit.
    std::span<const Cluster> all() const { return clusters_; }
    std::size_t size() const { return clusters_.size(); }
    std::size_t runs() const { return clusterOf_.size(); }
    std::size_t clusterOf(std::size_t run) const { return clusterOf_[run]; }
    bool haveRepeats() const { return size() < runs(); }
    bool weighPeople() const { return weighing_ == Weighing::ByPerson; }

    /// Whether variances come from how clusters differ, and so need `leverageOf`.
    bool needLeverage() const { return haveRepeats() || weighPeople(); }

    double weightOfRun(std::size_t run) const {
        return weighPeople() ? 1 / clusters_[clusterOf_[run]].runs : 1;
    }
    double weightOf(std::size_t cluster) const { return weighPeople() ? 1 : clusters_[cluster].runs; }
    double totalWeight() const { return static_cast<double>(weighPeople() ? size() : runs()); }

    /// A cluster pulls an estimate toward itself, and so seems nearer to it than it is. Its squared
    /// influence is multiplied by this to make up for that (Bell and McCaffrey's CR2).
    double leverageOf(std::size_t cluster) const {
        return needLeverage() ? 1 / (1 - weightOf(cluster) / totalWeight()) : 1;
    }

    /// For t intervals. Clusters of unequal weight count as fewer equal ones, by Kish's formula.
    double freedom() const { return freedom_; }

private:
    Weighing weighing_;
    std::vector<Cluster> clusters_;
    std::vector<std::uint32_t> clusterOf_;
    double freedom_ = 1;
};

} // namespace feelbench
