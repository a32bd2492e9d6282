#pragma once

#include "balance/compare/Tables.h"

namespace feelbench {

/// A part of what stands below a comparison's verdicts.
struct Section {
    std::string heading;
    std::vector<std::string> sentences{};
    TextTable table{};
    std::string caption{}; ///< How to read the table.
};

/// Those that have something to show: the figures, segments, habits, and parameters that differ.
std::vector<Section> sectionsOf(const Comparison& comparison);

} // namespace feelbench
