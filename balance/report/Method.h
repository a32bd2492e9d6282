#pragma once

#include "balance/compare/Comparison.h"

namespace feelbench {

/// How a comparison's figures were made, a point at a time.
std::vector<std::string> methodOf(const Comparison& comparison);

} // namespace feelbench
