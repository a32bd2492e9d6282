#pragma once

#include "balance/Batch.h"
#include "balance/BatchSummary.h"
#include "presets/Preset.h"

namespace feelbench {

struct BatchRequest {
    static constexpr std::int64_t kMaxRuns = 10'000'000;
    static constexpr double kMaxSeconds = 86'400;
    static constexpr Seed kMaxSeed = 1'000'000'000'000'000; ///< JSON readers keep integers exact to 2⁵³.
    static constexpr int kMaxJobs = 1024;

    Preset preset;
    std::int64_t runs = 100;
    Seed firstSeed = 1;
    double maxSeconds = 300;
    int jobs = 1;
    std::optional<std::filesystem::path> database{}; ///< Without one, nothing is recorded.
};

/// Plays a batch. Runs that the database already holds are not played again, but count in the summary.
BatchSummary simulate(const BatchRequest& request);

} // namespace feelbench
