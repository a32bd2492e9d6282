#pragma once

#include "balance/stats/Statistic.h"

namespace feelbench {

/// A figure of a group and that of the baseline, in one segment.
struct SegmentPair {
    const Statistic* group;
    const Statistic* baseline;
};

struct Interaction {
    double p = 1;
    bool isOfRatios = true; ///< It is of differences if some figure is not above 0.
};

/// Tests whether the group's figure is the same multiple of the baseline's in two or more segments. People
/// and seeds may be in several.
Interaction interactionOf(std::span<const SegmentPair> pairs);

} // namespace feelbench
