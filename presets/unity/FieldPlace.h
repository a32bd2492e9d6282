#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace feelbench::unity {

/// One number in a project's files.
struct FieldPlace {
    std::string file;           ///< From the top of the project.
    std::int64_t component = 0; ///< Its `Home::id`.
    std::string field{};

    auto operator<=>(const FieldPlace&) const = default;
};

} // namespace feelbench::unity
