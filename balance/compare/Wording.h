#pragma once

#include "balance/compare/Tables.h"

/// A comparison in words, the same for the window, the command line and the report.
namespace feelbench {

/// "Arcade ends 18 s sooner than Classic on average (95% interval 15 to 21 s), mostly through …"
std::string verdictOn(const Comparison& comparison, const Contrast& contrast);

/// One for each contrast. A group that is alone gets a description instead.
std::vector<std::string> verdicts(const Comparison& comparison);

/// Whose runs they are, the horizon, the log-rank test, and then the notes.
std::vector<std::string> smallPrint(const Comparison& comparison);

} // namespace feelbench
