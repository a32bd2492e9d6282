#pragma once

#include "telemetry/Series.h"

namespace feelbench {

class Database;

/// Stores the runs in one transaction, and returns how many were new. A run that is there already is
/// left alone, so a batch can be played again and a failed save can be retried.
int storeRuns(Database& database, std::span<const PlayedRun> runs);

/// Lets a preset's runs follow it to its new name.
void renamePresetInRuns(Database& database, const std::string& game, const std::string& from,
                        const std::string& to);

} // namespace feelbench
