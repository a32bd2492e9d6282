#pragma once

#include "app/core/sql/ReadOnlyQuery.h"

#include <optional>

/// What can be done with a user's query. All of it throws as ReadOnlyQuery does, and leaves no lock behind.
namespace feelbench {

/// As much of a result as is worth showing.
struct SqlResult {
    static constexpr std::size_t kMaxRows = 10'000;
    static constexpr std::size_t kMaxCellBytes = 1000; ///< Longer text and blobs are cut, and end in "…".
    static constexpr std::size_t kMaxBytes = 64'000'000;

    /// A blob becomes hexadecimal text.
    using Cell = std::variant<std::monostate, std::int64_t, double, std::string>;

    std::vector<std::string> columns;
    std::vector<std::vector<Cell>> rows;
    bool hasMoreRows = false;
    std::optional<std::size_t> runColumn; ///< The one named `run`, or else `id`.

    std::optional<std::int64_t> runAt(std::size_t row) const;
};

SqlResult runQuery(const std::filesystem::path& database, const std::string& sql,
                   const std::stop_token& stop = {});

inline constexpr std::size_t kMaxQueryCsvBytes = 256'000'000;

/// Writes the whole result, or leaves the file as it was. Returns the number of rows.
std::int64_t exportQuery(const std::filesystem::path& database, const std::string& sql,
                         const std::filesystem::path& csv, const std::stop_token& stop = {});

inline constexpr std::size_t kMaxQueryRunIds = 1'000'000;

/// The distinct values of the whole result's run column, in ascending order.
std::vector<std::int64_t> runIdsOfQuery(const std::filesystem::path& database, const std::string& sql,
                                        const std::stop_token& stop = {});

/// Text as an SQL literal.
std::string sqlLiteral(std::string_view text);

} // namespace feelbench
