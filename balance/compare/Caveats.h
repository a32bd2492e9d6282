#pragma once

#include "balance/compare/Comparison.h"

/// Where a comparison's figures mean less than they seem to.
namespace feelbench {

/// A sentence or two for each such place.
std::vector<std::string> caveatsOn(const Comparison& comparison);

/// A warning if a time limit left one of the two groups less time to score than the other had, or else empty.
std::string caveatOnScores(const Comparison& comparison, const Contrast& contrast);

} // namespace feelbench
