#pragma once

#include <span>
#include <vector>

/// What p-values count for among many. The order is kept.
namespace feelbench {

/// Holm's correction. Those under 0.05 hold a false finding at most one time in twenty.
std::vector<double> correctedForMany(std::span<const double> ps);

/// Benjamini and Hochberg's. Of those under q, a share of at most q is expected to be false.
std::vector<double> falseDiscoveryRates(std::span<const double> ps);

} // namespace feelbench
