#pragma once

#include "telemetry/Series.h"

#include <filesystem>
#include <functional>

/// Runs are stored under the names of their preset and bot, and must follow when those change.
///
/// A rename is first logged in a folder beside the database, which needs no lock and outlives a kill. Any
/// program that stores runs carries out the logged renames first, and brings its own runs' names up to date.
namespace feelbench {

class Database;

struct Rename {
    std::string game; ///< The preset's. Empty for a bot, which plays every game.
    std::string from;
    std::string to;
};

void logRename(const std::filesystem::path& database, const Rename& rename);

bool hasPendingRenames(const std::filesystem::path& database);

/// Carries out the pending renames, and then runs `work` as one transaction.
void writeAfterRenames(Database& database, const std::function<void()>& work);

/// The series as it is called now, if it had these names at that time.
Series followRenames(const Database& database, Series series, std::chrono::system_clock::time_point namedAt);

} // namespace feelbench
