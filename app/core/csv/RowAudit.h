#pragma once

#include "app/core/csv/RowParser.h"

#include <set>
#include <unordered_map>

namespace feelbench::csv {

/// Looks over rows that can each be read, for signs that they are not read as they were meant.
class RowAudit {
public:
    RowAudit(const Layout& layout, const Columns& columns, const ImportOptions& options);

    /// Throws InputError if the row is surely misread.
    void check(const Row& row, const ImportedRun& run);

    std::vector<Problem> warnings() const;

private:
    struct FirstWithUuid {
        int line = 0;
        std::uint64_t result = 0;
    };

    void checkUuid(const Row& row, const ImportedRun& run);
    void checkCommas(const Row& row);
    std::string_view cellOf(const Row& row, Field field) const;
    std::optional<Problem> warningOnPeople() const;

    const Layout& layout_;
    const Columns& columns_;
    const ImportOptions& options_;
    std::int64_t runs_ = 0;
    std::int64_t runsWithoutPerson_ = 0;
    std::set<std::string> assumedDeaths_;
    std::vector<std::string> unseenDeaths_;
    std::vector<std::string> unseenNotDeaths_;
    std::unordered_map<std::uint64_t, FirstWithUuid> uuids_; ///< By their hash.
    std::optional<int> firstWideLine_;
    bool hasExactRow_ = false;
    std::map<std::string, int> firstLongValues_; ///< The line, by the tag's name.
};

} // namespace feelbench::csv
