#pragma once

#include "balance/compare/Comparison.h"

namespace feelbench {

/// One for each group. Those that are compared and have several people, of whom some played again, have
/// habits.
std::vector<std::optional<Habits>> habitsOf(const Comparison& comparison);

} // namespace feelbench
