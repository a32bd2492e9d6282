#pragma once

#include "app/core/csv/ImportOptions.h"
#include "app/core/csv/Problem.h"
#include "app/core/csv/Reader.h"

#include <span>

namespace feelbench::csv {

/// What becomes of each column of a table.
struct Columns {
    struct Tag {
        std::size_t column = 0;
        std::string name;
    };

    /// The conditions on one column. A cell must be among `wanted`, if there are any, and not among
    /// `unwanted`.
    struct Filter {
        std::vector<std::string> wanted;
        std::vector<std::string> unwanted;
    };

    std::map<Field, std::size_t> fields;
    std::vector<Tag> tags;
    std::map<std::size_t, Filter> filters;
    std::vector<std::size_t> dropped;
    std::vector<std::string> absentDrops; ///< Asked to be dropped, and not in this table.
    std::vector<Problem> problems;        ///< Why these columns are not enough to import.
    std::vector<Problem> warnings;

    bool has(Field field) const { return fields.contains(field); }

    /// Only an export has this column. Its rows are taken exactly as they are.
    bool isExport() const { return has(Field::PlayerValues); }

    bool passesFilters(const Row& row) const;

    /// Those that a row is long enough to have.
    std::span<const Tag> tagsWithin(const Row& row) const;
};

Columns assignColumns(std::span<const std::string> names, const ImportOptions& options);

/// How the user can name the column: by its header, or else as "#3".
std::string choiceOf(std::span<const std::string> names, std::size_t column);

/// The header under which a tag is read back as that tag, even if it has the name of a field.
std::string headerOfTag(const std::string& name);

/// Whether a cell is one of the texts that the user gave, in any letter case, or is the same number.
bool isAmong(std::string_view cell, std::span<const std::string> texts);

} // namespace feelbench::csv
