#pragma once

#include "balance/Metric.h"

namespace feelbench::forecast {

/// How a figure differs between two batches that played the same seeds.
struct Change {
    Estimate estimate;
    std::int64_t pairs = 0;
    bool isBound = false; ///< One of two medians was not reached, so the change is at least this large.

    /// Six changes are watched while they are refined, and one or another would often stray outside its 95%
    /// interval. So a finding takes three standard errors too, and enough pairs to trust that error.
    bool isFinding() const;
};

/// Over the runs that both have, which must be in the same order. There is none with fewer than two pairs,
/// or if neither median was reached. `metric` is a median, a mean or a share.
std::optional<Change> pairedChange(const Metric& metric, const BatchSummary& before,
                                   const BatchSummary& after);

} // namespace feelbench::forecast
