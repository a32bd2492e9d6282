#pragma once

#include "app/core/csv/Fields.h"
#include "app/core/csv/Reader.h"

namespace feelbench::csv {

/// Where the table is in a file's text.
struct Layout {
    Reader body;                      ///< Stands before the first run.
    std::vector<std::string> names{}; ///< One for each column. It is empty if the file gives none.
    Row header{};                     ///< Without cells, if there is none.
    std::vector<Row> titles{};        ///< The rows above the header.
};

/// Finds the delimiter and the header. Throws InputError if the text holds no table.
Layout findLayout(std::string_view text, const ColumnChoices& choices);

} // namespace feelbench::csv
