#pragma once

#include "balance/stats/Survival.h"
#include "simcore/run/RunSample.h"

#include <string>

namespace feelbench::calibrate {

/// The recorded and the fitted survival on one preset.
struct Agreement {
    /// From best to worst.
    enum class Finding { TooFew, Close, Unclear, Poor };

    static constexpr std::int64_t kFewestRuns = 10;
    static constexpr double kCloseGap = 0.1;

    Agreement(std::string name, std::span<const RunSample> recordedRuns, std::span<const RunSample> botRuns);

    std::string preset;
    std::int64_t runs;
    SurvivalCurve recorded;
    SurvivalCurve fitted;
    double gap = 0; ///< The furthest apart that the two curves are, while both are known.
    Finding finding = Finding::TooFew;
};

} // namespace feelbench::calibrate
