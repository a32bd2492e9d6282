#include "balance/stats/Survival.h"

#include <algorithm>
#include <cmath>

namespace feelbench {

SurvivalCurve kaplanMeier(std::vector<Lifetime> lifetimes) {
    constexpr double kZ95 = 1.959963984540054;
    std::ranges::sort(lifetimes, {}, &Lifetime::time);

    SurvivalCurve curve;
    double survival = 1;
    double logVariance = 0;
    for (auto next = lifetimes.begin(); next != lifetimes.end();) {
        const auto atRisk = static_cast<double>(lifetimes.end() - next);
        double deaths = 0;
        for (curve.lastTime = next->time; next != lifetimes.end() && next->time == curve.lastTime; ++next)
            deaths += next->died ? 1 : 0;
        if (deaths == 0)
            continue;

        survival *= 1 - deaths / atRisk;
        if (deaths < atRisk)
            logVariance += deaths / (atRisk * (atRisk - deaths));
        const double logError = std::sqrt(logVariance);
        const double spread = std::exp(kZ95 * logError);
        curve.steps.push_back({curve.lastTime, survival, survival * logError, survival / spread,
                               std::min(survival * spread, 1.0)});
    }
    return curve;
}

std::optional<double> SurvivalCurve::median() const {
    constexpr double kRounding = 1e-9;
    const auto reached =
        std::ranges::find_if(steps, [](const Step& step) { return step.value < 0.5 + kRounding; });
    if (reached == steps.end())
        return std::nullopt;
    if (reached->value < 0.5 - kRounding)
        return reached->time;
    const auto next = std::next(reached);
    return (reached->time + (next == steps.end() ? lastTime : next->time)) / 2;
}

} // namespace feelbench
