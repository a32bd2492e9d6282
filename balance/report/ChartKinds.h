#pragma once

#include "balance/report/RunCharts.h"

#include <cmath>

/// Each chart of a comparison, and what their makers share. Others go through `draw`.
namespace feelbench::runCharts {

// In TimeCharts.cpp: how long runs last, and how that changes from one revision to the next.
chart::Chart survivalChart(const Comparison& comparison);
chart::Chart hazardChart(const Comparison& comparison);
chart::Chart revisionChart(const Comparison& comparison, Metric metric);

// In EndingCharts.cpp: how, how fast and where runs end.
chart::Chart causeChart(const Comparison& comparison);
chart::Chart speedChart(const Comparison& comparison);
chart::Chart placeChart(const Comparison& comparison);

// In ScoreCharts.cpp: what runs score and count.
chart::Chart scoreChart(const Comparison& comparison);
chart::Chart countChart(const Comparison& comparison);

inline chart::Axis titled(std::string title, chart::Axis axis) {
    axis.title = std::move(title);
    return axis;
}

/// The highest of the lines and their bands.
inline double topOf(const std::vector<chart::Lines::Line>& lines) {
    double top = 0;
    for (const chart::Lines::Line& line : lines)
        for (const chart::Point& point : line.high.empty() ? line.points : line.high)
            top = std::max(top, point.y);
    return top;
}

/// From 0 to the furthest value among the runs that `counts`, if any has one.
template <class Counts>
std::optional<Range> extentOf(const Comparison& comparison, float RunSample::*field, Counts counts) {
    Range extent{0, 0};
    bool isFound = false;
    for (const std::size_t index : drawnGroups(comparison)) {
        for (const RunSample& run : comparison.groups[index].runs) {
            if (std::isfinite(run.*field) && counts(run)) {
                extent = {std::min<double>(extent.min, run.*field), std::max<double>(extent.max, run.*field)};
                isFound = true;
            }
        }
    }
    return isFound ? std::optional(extent) : std::nullopt;
}

} // namespace feelbench::runCharts
