#pragma once

#include <optional>
#include <vector>

namespace feelbench {

/// How long a run lasted. One that did not end in death is censored: it says only "at least this long".
struct Lifetime {
    double time = 0;
    bool died = true;
};

struct SurvivalCurve {
    /// The curve from one death time until the next.
    struct Step {
        double time = 0;
        double value = 1;
        double standardError = 0; ///< Greenwood's.
        double low = 1;           ///< The 95% interval, formed on the log scale.
        double high = 1;
    };

    std::vector<Step> steps;
    double lastTime = 0; ///< Of any run. Nothing is known past it.

    /// The first time at which at most half are left. Where exactly half are left for a while, it is the
    /// middle of that stretch, so that without censoring it is the ordinary median.
    std::optional<double> median() const;
};

SurvivalCurve kaplanMeier(std::vector<Lifetime> lifetimes);

} // namespace feelbench
