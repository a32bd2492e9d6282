#pragma once

#include "balance/draw/Canvas.h"

namespace feelbench::chart {

/// The grid, as many of the ticks' labels and bars' categories as there is room for, and the headings.
void drawAxes(Canvas& canvas, const Chart& chart, const Layout& layout, const Style& style);

} // namespace feelbench::chart
