#pragma once

#include "app/core/csv/KeyedLines.h"
#include "app/core/csv/RowParser.h"

#include <functional>
#include <stop_token>

namespace feelbench::csv {

/// What is in a file, and what keeps it from being imported.
struct Preview {
    static constexpr std::size_t kMostListed = 20;

    int headerLine = 0; ///< 0 if there is none.
    std::vector<std::string> headers{};
    Columns columns{}; ///< While they have problems, no row is checked.
    TimeUnit durationUnit{};
    std::vector<Row> firstRows{};
    std::int64_t rows = 0;
    std::int64_t filteredRows = 0; ///< These fail a condition, and are not among `rows`.
    std::int64_t badRows = 0;
    std::vector<Problem> rowProblems{}; ///< The first few: "line 7: duration is missing".
    std::vector<Problem> warnings{};

    bool canImport() const { return columns.problems.empty() && badRows == 0; }
};

/// A log of runs, read and checked. It keeps the text and not the runs, which would take more memory.
class RunFile {
public:
    /// Throws InputError if the file holds no table. Here and in `forEachRun`, a stop throws too.
    RunFile(std::string_view bytes, const ImportOptions& options, std::stop_token stop);
    RunFile(const RunFile&) = delete;
    RunFile& operator=(const RunFile&) = delete;

    const Preview& preview() const { return preview_; }
    bool lacksHeader() const { return !keyed_ && layout_.header.cells.empty(); }

    /// One for each row without an identity of its own, even if it fails a condition. Delimiters, quotes and
    /// line ends do not change them.
    const std::vector<std::uint64_t>& rowHashes() const { return rowHashes_; }

    /// Only for a file that can be imported. A run without an identity comes with its place in `rowHashes`.
    void forEachRun(const std::function<void(ImportedRun&, std::optional<std::size_t>)>& visit) const;

private:
    /// Returns the number of a last line that it left out for being cut short.
    std::optional<int> forEachRow(const std::function<void(const Row&)>& visit) const;
    bool isWanted(const Row& row) const;
    void checkShape(const Row& row) const;
    void scanRows();
    void checkRows(const ImportOptions& options);

    std::stop_token stop_;
    std::string text_;
    std::optional<KeyedTable> keyed_;
    Layout layout_;
    Preview preview_;
    RowParser parser_;
    std::optional<int> totalsLine_;
    std::vector<std::uint64_t> rowHashes_;
};

} // namespace feelbench::csv
