#pragma once

#include "app/core/explore/SensitivityAnalysis.h"
#include "app/core/explore/Sweep.h"
#include "balance/report/Chart.h"

namespace feelbench {

/// "Car: Width", since a label alone may be used in several groups.
std::string fullLabelOf(const Param& param);

/// Whether more than half of the runs were stopped by the time limit, so that a median is only "at least".
bool isLowerBound(const Metric& metric, const BatchSummary& batch);

/// A curve with its band for one variation, and a heat map for two.
chart::Chart chartOf(const Sweep& sweep, const Metric& metric);

/// The cell at a part of that chart.
const Sweep::Cell& cellAt(const Sweep& sweep, const chart::Pick& pick);

/// A bar for each effect, in their order.
chart::Chart chartOf(const SensitivityAnalysis& analysis, const std::optional<Sensitivity>& ranking,
                     const Metric& metric);

} // namespace feelbench
