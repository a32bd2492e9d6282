#pragma once

#include <string_view>

namespace feelbench {

/// Presets that nobody has put in order are sorted by this: "control" and its kin, then A, B, C and so on,
/// then all others alike.
int baselineOrderOf(std::string_view preset);

} // namespace feelbench
