#include "balance/report/SurvivalLines.h"

#include "simcore/base/Localised.h"

namespace feelbench {
namespace {

std::vector<chart::Point> staircase(const SurvivalCurve& curve, double SurvivalCurve::Step::*level) {
    constexpr double kMostSteps = 400;
    std::vector<chart::Point> points{{0, 1}};
    for (const SurvivalCurve::Step& step : curve.steps) {
        if (points.size() > 1 && step.time - points.back().x < curve.lastTime / kMostSteps) {
            points.back().y = step.*level;
        } else {
            points.push_back({step.time, points.back().y});
            points.push_back({step.time, step.*level});
        }
    }
    points.push_back({curve.lastTime, points.back().y});
    return points;
}

} // namespace

chart::Lines::Line survivalLine(chart::Pen pen, const SurvivalCurve& curve, bool withBand) {
    chart::Lines::Line line{std::move(pen), staircase(curve, &SurvivalCurve::Step::value), {}, {}};
    if (withBand) {
        line.low = staircase(curve, &SurvivalCurve::Step::low);
        line.high = staircase(curve, &SurvivalCurve::Step::high);
    }
    return line;
}

chart::Lines survivalLines(std::vector<chart::Lines::Line> lines, double longest) {
    // Translators: the share of runs that have not ended.
    const chart::Axis going{{0, 1}, 0.5, chart::Axis::Format::Percent, "", localised("Still going")};
    return {timeAxis(longest), going, std::move(lines)};
}

chart::Axis timeAxis(double longest) {
    chart::Axis axis = chart::Axis::covering(0, longest, chart::Axis::Format::Clock);
    axis.title = localised("Time");
    return axis;
}

} // namespace feelbench
