#pragma once

#include "balance/report/Chart.h"
#include "balance/stats/Survival.h"

/// Survival curves, drawn alike for comparisons, playtests and calibrations.
namespace feelbench {

/// A band round fewer runs fills the chart and says nothing.
inline constexpr std::int64_t kFewestRunsForBand = 10;

/// A staircase, whose steps are merged where they are much closer than a pixel.
chart::Lines::Line survivalLine(chart::Pen pen, const SurvivalCurve& curve, bool withBand);

/// Those lines, on an axis of time that reaches `longest` and one of the share still going.
chart::Lines survivalLines(std::vector<chart::Lines::Line> lines, double longest);

chart::Axis timeAxis(double longest);

} // namespace feelbench
