#include "balance/stats/Corrections.h"

#include "balance/stats/Order.h"

namespace feelbench {
namespace {

std::vector<std::uint32_t> smallestFirst(std::span<const double> ps) {
    return orderBy(ps.size(), [ps](std::size_t index) { return ps[index]; });
}

} // namespace

std::vector<double> correctedForMany(std::span<const double> ps) {
    std::vector<double> corrected(ps.size());
    double highest = 0;
    auto left = static_cast<double>(ps.size());
    for (const std::uint32_t index : smallestFirst(ps))
        corrected[index] = highest = std::clamp(left-- * ps[index], highest, 1.0);
    return corrected;
}

std::vector<double> falseDiscoveryRates(std::span<const double> ps) {
    const std::vector<std::uint32_t> order = smallestFirst(ps);
    const auto count = static_cast<double>(ps.size());
    std::vector<double> rates(ps.size());
    double lowest = 1;
    for (std::size_t rank = ps.size(); rank > 0; --rank)
        rates[order[rank - 1]] = lowest =
            std::min(lowest, ps[order[rank - 1]] * count / static_cast<double>(rank));
    return rates;
}

} // namespace feelbench
