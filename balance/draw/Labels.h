#pragma once

#include "balance/draw/TextWidth.h"
#include "balance/report/Chart.h"

/// The words and numbers on a chart.
namespace feelbench::chart {

struct Tick {
    double value = 0;
    std::string label;
};

/// The ticks within `visible`: the axis's own while all of it shows, and finer ones when zoomed.
std::vector<Tick> ticksOf(const Axis& axis, Range visible);

/// "Time (m:ss)".
std::string headingOf(const Axis& axis);

/// A value with its unit, more exactly than a tick gives it.
std::string readingOf(const Axis& axis, double value);
std::string readingOf(const Axis& axis, Range range);

/// "52% (48% to 56%)", or "52%" if there is no interval.
std::string readingOf(const Axis& axis, double value, std::optional<Range> interval);

} // namespace feelbench::chart
