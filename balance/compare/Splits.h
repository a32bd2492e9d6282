#pragma once

#include "balance/compare/Comparison.h"

/// For whom presets differ. Both need the comparison's own results.
namespace feelbench {

Split splitBy(const Tag& tag, const Comparison& comparison);

/// Of the tags with few values, those that some preset's effect seems to depend on, the likeliest first.
std::vector<Split> screenTags(const Comparison& comparison);

} // namespace feelbench
