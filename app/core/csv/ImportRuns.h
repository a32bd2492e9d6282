#pragma once

#include "app/core/csv/RunFile.h"

#include <filesystem>

/// docs/csv.md describes the files. A request to stop ends the work with std::runtime_error.
namespace feelbench::csv {

inline constexpr std::size_t kMaxFileBytes = std::size_t{1} << 30;

struct ImportResult {
    std::int64_t imported = 0;
    std::int64_t skipped = 0; ///< These were there already.
    std::vector<std::string> warnings;
};

/// Checks every row, and stores none. Throws InputError if the file cannot be read or holds no table.
Preview previewRuns(const std::filesystem::path& file, const ImportOptions& options,
                    std::stop_token stop = {});

/// Adds all of the file's new runs, or none. Throws InputError, which lists any bad rows by line.
ImportResult importRuns(const std::filesystem::path& database, const std::filesystem::path& file,
                        const ImportOptions& options, std::stop_token stop = {});

} // namespace feelbench::csv
