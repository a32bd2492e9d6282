#include "balance/stats/Crossing.h"

#include "balance/stats/Estimate.h"

#include <algorithm>
#include <cmath>

namespace feelbench {
namespace {

using Step = SurvivalCurve::Step;

/// The curves are compared where either falls by another twentieth.
constexpr int kLevels = 20;

/// A smaller gap between shares of runs does not matter, however many runs show it.
constexpr double kLeastGap = 0.03;

Step stepAt(const SurvivalCurve& curve, double time) {
    const auto next = std::ranges::upper_bound(curve.steps, time, {}, &Step::time);
    return next == curve.steps.begin() ? Step() : *std::prev(next);
}

std::vector<double> timesToCompare(const SurvivalCurve& one, const SurvivalCurve& other, double horizon) {
    std::vector<double> times;
    for (const SurvivalCurve* curve : {&one, &other}) {
        for (int level = 1; level <= kLevels; ++level) {
            const auto reached = std::ranges::lower_bound(
                curve->steps, 1 - static_cast<double>(level) / kLevels, std::greater(), &Step::value);
            times.push_back(reached == curve->steps.end() ? horizon : std::min(reached->time, horizon));
        }
    }
    std::ranges::sort(times);
    return times;
}

/// The time between the two up to which the area between the curves is greatest, on the side `sign`.
double turningPoint(const SurvivalCurve& curve, const SurvivalCurve& baseline, double from, double to,
                    int sign) {
    constexpr int kSlices = 1000;
    double area = 0;
    double most = 0;
    double turn = from;
    for (int slice = 0; slice < kSlices; ++slice) {
        const double time = std::lerp(from, to, (slice + 0.5) / kSlices);
        area += sign * (stepAt(curve, time).value - stepAt(baseline, time).value);
        if (area > most) {
            most = area;
            turn = time;
        }
    }
    return turn;
}

} // namespace

std::optional<Crossing> crossingOf(const SurvivalCurve& curve, const SurvivalCurve& baseline, double horizon,
                                   double freedom, double miss) {
    // A false crossing needs an error on one given side, at any of 2 × kLevels times.
    const double critical = criticalT(miss / kLevels, freedom);
    int side = 0;
    double lastOnThatSide = 0;
    for (const double time : timesToCompare(curve, baseline, horizon)) {
        const Step mine = stepAt(curve, time);
        const Step theirs = stepAt(baseline, time);
        const double gap = mine.value - theirs.value;
        if (std::abs(gap) <
            std::max(kLeastGap, critical * std::hypot(mine.standardError, theirs.standardError)))
            continue;
        if (gap * side < 0)
            return Crossing{turningPoint(curve, baseline, lastOnThatSide, time, side), side > 0};
        side = gap > 0 ? 1 : -1;
        lastOnThatSide = time;
    }
    return std::nullopt;
}

} // namespace feelbench
