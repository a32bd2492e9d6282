#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>

namespace feelbench::csv {

/// Writes all of the view `runs` with a column for each tag, and returns the number of runs. On an error, or
/// a request to stop, it throws and leaves `file` as it was.
std::int64_t exportRuns(const std::filesystem::path& database, const std::filesystem::path& file,
                        const std::stop_token& stop = {});

} // namespace feelbench::csv
