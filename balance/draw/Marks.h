#pragma once

#include "balance/draw/Canvas.h"

/// The data of each kind of chart, without its axes.
namespace feelbench::chart {

void drawMarks(Canvas& canvas, const Lines& lines, const Layout& layout, const Style& style);
void drawMarks(Canvas& canvas, const Bars& bars, const Layout& layout, const Style& style);
void drawMarks(Canvas& canvas, const Map& map, const Layout& layout, const Style& style);

} // namespace feelbench::chart
