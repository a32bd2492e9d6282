#pragma once

#include "telemetry/Series.h"

namespace feelbench {

class Database;

/// Stores the runs in one transaction, and returns how many were new. A run that is there already is
/// left alone, so a batch can be played again and a failed save can be retried.
int storeRuns(Database& database, std::span<const PlayedRun> runs);

/// Deletes the runs, with their inputs and edits, in one transaction. Returns how many there were.
std::int64_t eraseRuns(Database& database, std::vector<std::int64_t> ids);

/// Lets a preset's runs follow it to its new name.
void renamePresetInRuns(Database& database, const std::string& game, const std::string& from,
                        const std::string& to);

} // namespace feelbench
