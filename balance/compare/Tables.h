#pragma once

#include "balance/compare/Comparison.h"

/// A comparison in tables, the same for the window, the command line and the report. One that has nothing to
/// show is empty.
namespace feelbench {

/// The first row is the heading.
using TextTable = std::vector<std::vector<std::string>>;

TextTable summaryTable(const Comparison& comparison);
TextTable segmentTable(const Split& split, const Comparison& comparison);
TextTable habitTable(const Comparison& comparison);

/// The gameplay parameters in which the compared groups differ.
TextTable differenceTable(const Comparison& comparison);

} // namespace feelbench
