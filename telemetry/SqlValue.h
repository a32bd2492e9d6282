#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace feelbench {

using SqlBlob = std::vector<std::uint8_t>;
using SqlValue = std::variant<std::monostate, std::int64_t, double, std::string, SqlBlob>;

} // namespace feelbench
