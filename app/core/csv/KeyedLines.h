#pragma once

#include "app/core/csv/Problem.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace feelbench::csv {

/// A log whose lines name their own values, written again as a table for `Reader`.
struct KeyedTable {
    static constexpr char kDelimiter = '\t';

    std::vector<std::string> names; ///< In the order in which they first come, which a log keeps as it grows.
    std::string rows;
    std::vector<int> lines; ///< For each row, its line in the log.
    std::vector<Problem> warnings;
};

/// Nothing, unless most of the first lines are JSON objects, or KEY=VALUE pairs with tabs between them. What
/// is nested has a name such as "run.seconds". Throws InputError, which names the line.
std::optional<KeyedTable> readKeyedLines(std::string_view text);

} // namespace feelbench::csv
