#pragma once

#include "balance/compare/Comparison.h"

/// A comparison in words and tables, the same for the window, the command line and the report.
namespace feelbench {

/// The first row is the heading.
using TextTable = std::vector<std::vector<std::string>>;

/// "Arcade ends 18 s sooner than Classic on average (95% interval 15 to 21 s), mostly through …"
std::string verdictOn(const Comparison& comparison, const Contrast& contrast);

/// One for each contrast. A group that is alone gets a description instead.
std::vector<std::string> verdicts(const Comparison& comparison);

/// Whose runs they are, the horizon, the log-rank test, and then the notes.
std::vector<std::string> smallPrint(const Comparison& comparison);

TextTable summaryTable(const Comparison& comparison);

/// The gameplay parameters in which the compared groups differ. It is empty if there are none.
TextTable differenceTable(const Comparison& comparison);

} // namespace feelbench
