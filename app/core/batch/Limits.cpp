#include "app/core/batch/Limits.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

#include <cmath>
#include <utility>

namespace feelbench {

void checkLimits(const BatchRequest& request) {
    if (request.runs < 0 || request.runs > BatchRequest::kMaxRuns)
        throw InputError(localised("a batch can have at most {}, not {}",
                                   counted(BatchRequest::kMaxRuns, "run"), request.runs));
    if (std::cmp_less(request.firstSeed, 0) || request.firstSeed > BatchRequest::kMaxSeed)
        throw InputError(localised("the first seed must be from 0 to {}, not {}", BatchRequest::kMaxSeed,
                                   request.firstSeed));
    if (std::isnan(request.maxSeconds) || request.maxSeconds <= 0 ||
        request.maxSeconds > BatchRequest::kMaxSeconds)
        throw InputError(localised("the time limit must be above 0 and at most {} s, not {}",
                                   BatchRequest::kMaxSeconds, request.maxSeconds));
    if (request.jobs < 1 || request.jobs > BatchRequest::kMaxJobs)
        throw InputError(localised("the number of jobs must be from 1 to {}, not {}", BatchRequest::kMaxJobs,
                                   request.jobs));
    if (const auto [index, count] = request.shard;
        index < 0 || index >= count || count > BatchRequest::kMaxRuns)
        throw InputError(
            localised("a shard must be I/N, with N from 1 to {} and I from 0 to N - 1, not {}/{}",
                      BatchRequest::kMaxRuns, index, count));
}

} // namespace feelbench
