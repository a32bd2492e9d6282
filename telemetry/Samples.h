#pragma once

#include "simcore/run/Tag.h"
#include "telemetry/Queries.h"

namespace feelbench {

struct Samples {
    std::vector<std::vector<RunSample>> bySeries; ///< Each in order of id.
    std::vector<Tag> tags{}; ///< Those that any of the runs has, in the order of the log.
};

/// Large series are read on several connections at once. Outcomes that are not in `outcomeNames` yet are
/// added to it. `plane` says which columns give a sample its `distance` and `angle`.
Samples readSamples(Database& database, std::span<const StoredSeries> series,
                    std::vector<std::string>& outcomeNames, MapPlane plane = MapPlane::DistanceAndAngle);

} // namespace feelbench
