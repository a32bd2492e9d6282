#pragma once

#include "app/core/csv/Fields.h"
#include "app/core/csv/Reader.h"

namespace feelbench::csv {

/// Where the table is in a file's text, and which field each column holds.
struct Layout {
    Reader body; ///< Stands just after the header.
    Row header{};
    std::vector<Row> titles{}; ///< The rows above the header.
    std::map<Field, std::size_t> columns{};
    std::vector<std::string> problems{}; ///< Why these columns are not enough to import.
};

/// Finds the delimiter and the header. Throws InputError if the text holds no table.
Layout findLayout(std::string_view text, const ColumnChoices& choices);

} // namespace feelbench::csv
