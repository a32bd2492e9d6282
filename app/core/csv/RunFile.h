#pragma once

#include "app/core/csv/RowParser.h"

#include <functional>
#include <stop_token>

namespace feelbench::csv {

/// What is in a file, and what keeps it from being imported.
struct Preview {
    static constexpr std::size_t kMostListed = 20;

    int headerLine = 0;
    std::vector<std::string> headers;
    std::map<Field, std::size_t> columns;
    std::vector<std::string> columnProblems; ///< While there are any, no row is checked.
    std::vector<Row> firstRows;
    std::int64_t rows = 0;
    std::int64_t badRows = 0;
    std::vector<std::string> rowProblems; ///< The first few: "line 7: duration is missing".
    std::vector<std::string> warnings;

    bool canImport() const { return columnProblems.empty() && badRows == 0; }
};

/// A CSV file of runs, read and checked. It keeps the text and not the runs, which would take more memory.
class RunFile {
public:
    /// Throws InputError if the file holds no table. Here and in `forEachRun`, a stop throws too.
    RunFile(std::string_view bytes, const ImportOptions& options, std::stop_token stop);
    RunFile(const RunFile&) = delete;
    RunFile& operator=(const RunFile&) = delete;

    const Preview& preview() const { return preview_; }

    /// One for each run without an identity of its own. Delimiters, quotes and line ends do not change them.
    const std::vector<std::uint64_t>& rowHashes() const { return rowHashes_; }

    /// Only for a file that can be imported.
    void forEachRun(const std::function<void(const ImportedRun&)>& visit) const;

private:
    /// Returns the number of a last line that it left out for being cut short.
    std::optional<int> forEachRow(const std::function<void(const Row&)>& visit) const;
    ImportedRun parse(const Row& row) const;
    void surveyRows();
    void checkRows();

    std::stop_token stop_;
    std::string text_;
    Layout layout_;
    RowParser parser_;
    Preview preview_;
    std::optional<int> totalsLine_;
    std::vector<std::uint64_t> rowHashes_;
};

} // namespace feelbench::csv
