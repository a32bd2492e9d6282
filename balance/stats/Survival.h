#pragma once

#include "balance/stats/Cohort.h"

#include <optional>

namespace feelbench {

struct SurvivalCurve {
    /// The curve from one death time until the next.
    struct Step {
        double time = 0;
        double value = 1;
        double standardError = 0; ///< Greenwood's, or its robust form where runs are clustered.
        double low = 1;           ///< The 95% interval, formed on the log scale.
        double high = 1;
    };

    std::vector<Step> steps;
    double lastTime = 0; ///< Of any run. Nothing is known past it.

    /// The first time at which at most half are left. Where exactly half are left for a while, it is the
    /// middle of that stretch, so that without censoring it is the ordinary median.
    std::optional<double> median() const { return halvingOf(&Step::value); }

    /// The median's 95% interval is where the band crosses a half (Brookmeyer and Crowley).
    std::optional<double> medianLow() const { return halvingOf(&Step::low); }
    std::optional<double> medianHigh() const { return halvingOf(&Step::high); }

private:
    std::optional<double> halvingOf(double Step::*level) const;
};

SurvivalCurve kaplanMeier(const Cohort& cohort);

inline SurvivalCurve kaplanMeier(std::vector<Lifetime> lifetimes) {
    return kaplanMeier(Cohort(std::move(lifetimes)));
}

} // namespace feelbench
