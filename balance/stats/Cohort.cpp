#include "balance/stats/Cohort.h"

#include "balance/stats/Estimate.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>

namespace feelbench {
namespace {

/// The runs' indices in order of one field. Sorting the keys beside them spares a cache miss a comparison.
template <class Key>
std::vector<std::uint32_t> orderBy(std::span<const Lifetime> lifetimes, Key Lifetime::*field) {
    struct Keyed {
        Key key;
        std::uint32_t run;
    };
    std::vector<Keyed> keyed;
    keyed.reserve(lifetimes.size());
    for (const Lifetime& lifetime : lifetimes)
        keyed.push_back({lifetime.*field, static_cast<std::uint32_t>(keyed.size())});
    boost::sort::pdqsort_branchless(keyed.begin(), keyed.end(),
                                    [](const Keyed& a, const Keyed& b) { return a.key < b.key; });
    std::vector<std::uint32_t> order(keyed.size());
    std::ranges::transform(keyed, order.begin(), &Keyed::run);
    return order;
}

} // namespace

Cohort::Cohort(std::vector<Lifetime> lifetimes) : lifetimes_(std::move(lifetimes)) {
    tabulate();
    formClusters();
}

void Cohort::tabulate() {
    runsByTime_ = orderBy(lifetimes(), &Lifetime::time);
    momentOf_.resize(size());
    auto left = static_cast<double>(size());
    for (const std::uint32_t run : runsByTime_) {
        const Lifetime& lifetime = lifetimes_[run];
        if (moments_.empty() || moments_.back().time != lifetime.time)
            moments_.push_back({lifetime.time, left});
        moments_.back().deaths += lifetime.died ? 1 : 0;
        deaths_ += lifetime.died ? 1 : 0;
        momentOf_[run] = static_cast<std::uint32_t>(moments_.size() - 1);
        --left;
    }
    double survival = 1;
    for (Moment& moment : moments_)
        moment.survival = survival *= 1 - moment.deaths / moment.atRisk;
}

void Cohort::formClusters() {
    const bool isOneUnit = std::ranges::all_of(
        lifetimes_, [this](const Lifetime& lifetime) { return lifetime.unit == lifetimes_.front().unit; });
    clusterOf_.resize(size());
    for (const std::uint32_t run : orderBy(lifetimes(), &Lifetime::unit)) {
        const std::int64_t unit = isOneUnit ? Lifetime::kAlone : lifetimes_[run].unit;
        if (unit == Lifetime::kAlone || clusters_.empty() || clusters_.back().unit != unit)
            clusters_.push_back({unit});
        ++clusters_.back().runs;
        clusterOf_[run] = static_cast<std::uint32_t>(clusters_.size() - 1);
    }
}

double Cohort::knownUntil() const {
    return !moments_.empty() && moments_.back().survival == 0 ? kUnlimited : lastTime();
}

double Cohort::leverageOf(std::size_t cluster) const {
    return isClustered() ? 1 / (1 - clusters_[cluster].runs / static_cast<double>(size())) : 1;
}

double Cohort::freedom() const {
    double squares = 0;
    for (const Cluster& cluster : clusters_)
        squares += cluster.runs * cluster.runs;
    const auto runs = static_cast<double>(size());
    return std::max(runs * runs / std::max(squares, 1.0) - 1, 1.0);
}

} // namespace feelbench
