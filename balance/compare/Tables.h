#pragma once

#include "balance/compare/Comparison.h"

/// A comparison in tables, the same for the window, the command line and the report.
namespace feelbench {

/// The first row is the heading.
using TextTable = std::vector<std::vector<std::string>>;

TextTable summaryTable(const Comparison& comparison);

/// The gameplay parameters in which the compared groups differ. It is empty if there are none.
TextTable differenceTable(const Comparison& comparison);

} // namespace feelbench
