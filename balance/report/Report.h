#pragma once

#include "balance/compare/Comparison.h"

namespace feelbench {

/// One self-contained HTML page: each comparison's verdicts, tables and charts, and then the method.
std::string htmlReport(std::span<const Comparison> comparisons);

} // namespace feelbench
