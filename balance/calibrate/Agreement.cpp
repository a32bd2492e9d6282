#include "balance/calibrate/Agreement.h"

#include <algorithm>
#include <cmath>

namespace feelbench::calibrate {
namespace {

SurvivalCurve survivalOf(std::span<const RunSample> runs) {
    std::vector<Lifetime> lifetimes;
    for (const RunSample& run : runs)
        lifetimes.push_back({.time = run.duration,
                             .died = run.died,
                             .unit = run.kinship == RunSample::Kinship::Person ? run.kin : Clusters::kAlone});
    return kaplanMeier(std::move(lifetimes));
}

SurvivalCurve::Step stepAt(const SurvivalCurve& curve, double time) {
    const auto next = std::ranges::upper_bound(curve.steps, time, {}, &SurvivalCurve::Step::time);
    return next == curve.steps.begin() ? SurvivalCurve::Step{} : *std::prev(next);
}

} // namespace

Agreement::Agreement(std::string name, std::span<const RunSample> recordedRuns,
                     std::span<const RunSample> botRuns)
    : preset(std::move(name)), runs(std::ssize(recordedRuns)), recorded(survivalOf(recordedRuns)),
      fitted(survivalOf(botRuns)) {
    const double known = std::min(recorded.lastTime, fitted.lastTime);
    double largestError = 0;
    for (const SurvivalCurve* curve : {&recorded, &fitted}) {
        for (const SurvivalCurve::Step& step : curve->steps) {
            if (step.time > known)
                break;
            const SurvivalCurve::Step theirs = stepAt(recorded, step.time);
            const SurvivalCurve::Step ours = stepAt(fitted, step.time);
            gap = std::max(gap, std::abs(theirs.value - ours.value));
            largestError = std::max(largestError, std::hypot(theirs.standardError, ours.standardError));
        }
    }
    // Kolmogorov's 5% point of 1.36 / √n, in units of the error at the median, which is 0.5 / √n.
    constexpr double kErrorsByChance = 2.72;
    if (runs >= kFewestRuns)
        finding = gap <= kCloseGap                        ? Finding::Close
                  : gap <= kErrorsByChance * largestError ? Finding::Unclear
                                                          : Finding::Poor;
}

} // namespace feelbench::calibrate
