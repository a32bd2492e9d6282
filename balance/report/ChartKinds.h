#pragma once

#include "balance/report/RunCharts.h"

#include <cmath>

/// Each chart of a comparison, and what their makers share. Others go through `draw`.
namespace feelbench::runCharts {

// In TimeCharts.cpp: how long runs last, and how that changes from one revision to the next.
chart::Chart survivalChart(const Comparison& comparison);
chart::Chart hazardChart(const Comparison& comparison);
chart::Chart revisionChart(const Comparison& comparison, RevisionFigure figure);

// In EndingCharts.cpp: how, how fast and where runs end.
chart::Chart causeChart(const Comparison& comparison);
chart::Chart speedChart(const Comparison& comparison);
chart::Chart placeChart(const Comparison& comparison);

// In ScoreCharts.cpp: what runs score and count.
chart::Chart scoreChart(const Comparison& comparison);
chart::Chart countChart(const Comparison& comparison);

// In PeopleCharts.cpp: for whom presets differ and on what, and how people go on.
chart::Chart metricChart(const Comparison& comparison);
chart::Chart segmentChart(const Comparison& comparison);
chart::Chart attemptChart(const Comparison& comparison);
chart::Chart returnChart(const Comparison& comparison);

/// "6–10", for one of `Habits::kBandStarts`.
std::string nameOfBand(std::size_t band);

struct ShownSegment {
    const Split* split;
    const Segment* segment;
};

/// The categories of `segmentChart`.
std::vector<ShownSegment> shownSegments(const Comparison& comparison);

inline chart::Axis titled(std::string title, chart::Axis axis) {
    axis.title = std::move(title);
    return axis;
}

inline void addPoint(chart::Lines::Line& line, double x, const Estimate& estimate, double scale = 1) {
    line.points.push_back({x, scale * estimate.value});
    line.low.push_back({x, scale * estimate.low});
    line.high.push_back({x, scale * estimate.high});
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
