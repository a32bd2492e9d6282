#pragma once

#include "balance/tune/Problem.h"

#include <span>

namespace feelbench::tune {

double distanceBetween(const Point& a, const Point& b);

/// A response surface: for each goal, a plane through one reading, on the goal's scale.
class Surface {
public:
    /// The slopes are fitted to all `readings` by least squares, the near and precise ones counting most.
    Surface(const Problem& problem, Reading centre, std::span<const Reading> readings);

    /// No axis has an effect that stands out from the noise.
    bool isFlat() const;

    /// The goal's figure there, on its scale.
    double predict(std::size_t goal, const Point& point) const;

    /// The possible point that is nearest to the start among those that meet the goals, or else come nearest
    /// to them, and lie within `radius` of the centre on every axis.
    Point bestWithin(double radius) const;

private:
    struct Box {
        Point low;
        Point high;
    };

    double costAt(const Point& point, std::vector<double>& gradient) const;
    Point minimiseIn(const Box& box) const;
    Point snappedMinimumIn(Box box) const;
    Point furthestPossibleToward(const Point& point) const;

    const Problem* problem_;
    Reading centre_;
    std::vector<std::vector<double>> slopes_; ///< By goal, and then by axis.
};

} // namespace feelbench::tune
