#pragma once

#include "balance/report/Chart.h"

namespace feelbench::chart {

/// The figures behind a chart: a row for each point, bar or occupied cell, with units in the header.
/// Times are in seconds, shares in per cent, and a missing value is an empty cell.
std::string toCsv(const Chart& chart);

} // namespace feelbench::chart
