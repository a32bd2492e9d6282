#pragma once

#include "balance/draw/Canvas.h"
#include "balance/draw/Pointing.h"

/// Drawing a heat map, and pointing at one.
namespace feelbench::chart {

void drawMarks(Canvas& canvas, const Heat& heat, const Layout& layout, const Style& style);
std::optional<ReadOut> readOutOf(const Heat& heat, const Layout& layout, std::size_t frame, Point pixel);

} // namespace feelbench::chart
