#pragma once

#include <string_view>
#include <vector>

namespace feelbench {

/// The text of each file in presets/shipped, which the build compiles in.
std::vector<std::string_view> shippedPresetFiles();

} // namespace feelbench
