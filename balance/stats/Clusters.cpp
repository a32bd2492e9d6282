#include "balance/stats/Clusters.h"

#include "balance/stats/Order.h"

#include <cmath>
#include <numeric>

namespace feelbench {

Clusters::Clusters(std::span<const std::int64_t> unitOfRun, Weighing weighing)
    : weighing_(weighing), clusterOf_(unitOfRun.size()) {
    if (std::ranges::adjacent_find(unitOfRun, std::not_equal_to()) == unitOfRun.end()) {
        weighing_ = Weighing::ByRun;
        clusters_.assign(runs(), {kAlone, 1});
        std::iota(clusterOf_.begin(), clusterOf_.end(), 0);
        freedom_ = std::max(totalWeight() - 1, 1.0);
        return;
    }
    clusters_.reserve(runs());
    for (const std::uint32_t run : orderBy(runs(), [unitOfRun](std::size_t one) { return unitOfRun[one]; })) {
        const std::int64_t unit = unitOfRun[run];
        if (unit == kAlone || clusters_.empty() || clusters_.back().unit != unit)
            clusters_.push_back({unit});
        ++clusters_.back().runs;
        clusterOf_[run] = static_cast<std::uint32_t>(clusters_.size() - 1);
    }
    double squares = 0;
    for (std::size_t cluster = 0; cluster < size(); ++cluster)
        squares += weightOf(cluster) * weightOf(cluster);
    freedom_ = std::max(totalWeight() * totalWeight() / std::max(squares, 1.0) - 1, 1.0);
}

Clusters Clusters::having(std::span<const double> numbers) const {
    std::vector<std::int64_t> units;
    for (std::size_t run = 0; run < runs(); ++run)
        if (!std::isnan(numbers[run]))
            units.push_back(clusters_[clusterOf_[run]].unit);
    return {units, weighing_};
}

} // namespace feelbench
