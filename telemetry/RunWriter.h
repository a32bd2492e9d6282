#pragma once

#include "telemetry/Series.h"

namespace feelbench {

class Database;

/// Stores the runs in one transaction, and returns how many were new. A run that is there already is
/// left alone, so a batch can be played again and a failed save can be retried.
///
/// Runs follow any rename since `namedAt`, when their names were read. That is usually when each began.
int storeRuns(Database& database, std::span<const PlayedRun> runs,
              std::optional<std::chrono::system_clock::time_point> namedAt = {});

/// Deletes the runs, with their inputs and edits, in one transaction. Returns how many there were.
std::int64_t eraseRuns(Database& database, std::vector<std::int64_t> ids);

} // namespace feelbench
