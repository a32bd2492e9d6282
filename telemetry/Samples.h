#pragma once

#include "simcore/run/RunSample.h"
#include "telemetry/Queries.h"

namespace feelbench {

/// Runs with no date are in a period only if it has neither end.
struct Period {
    using Time = std::chrono::sys_time<std::chrono::milliseconds>;

    std::optional<Time> since;
    std::optional<Time> before;

    bool operator==(const Period&) const = default;
};

/// The runs of each series, in order of id. Large series are read on several connections at once.
/// Outcomes that are not in `outcomeNames` yet are added to it.
std::vector<std::vector<RunSample>> readSamples(Database& database, std::span<const StoredSeries> series,
                                                const Period& period, std::vector<std::string>& outcomeNames);

/// The values that a run started with, as text by key. An imported run has none.
std::map<std::string, std::string> readValuesOf(Database& database, std::int64_t run);

} // namespace feelbench
