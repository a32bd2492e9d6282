#pragma once

#include "balance/draw/Layout.h"

/// What pointing at a chart means.
namespace feelbench::chart {

/// What is under the pointer.
struct ReadOut {
    struct Reading {
        Pen pen;
        std::string text;
    };

    Pick pick;                   ///< What a click would choose.
    std::vector<Box> highlights; ///< Where that is.
    std::string heading;
    std::vector<Reading> readings;
};

std::optional<ReadOut> readOutAt(const Chart& chart, const Layout& layout, Point pixel);

/// The box that a drag from inside a frame selects. A direction in which it barely moved keeps its extent.
Box draggedBox(const Chart& chart, const Frame& frame, Point from, Point to);

Zoom zoomedTo(const Chart& chart, const Frame& frame, Box box);

/// Magnified by `factor` about the pixel: a map in both directions, and other charts along x.
Zoom zoomedBy(const Chart& chart, const Frame& frame, Point pixel, double factor);

} // namespace feelbench::chart
