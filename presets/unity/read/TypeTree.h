#pragma once

#include "presets/unity/read/Bytes.h"

#include <vector>

namespace feelbench::unity {

/// The layout of a class or of one of its fields. Its text points into the file.
struct TypeNode {
    std::string_view type;
    std::string_view name;
    std::int32_t size = 0; ///< Bytes, or -1 if that varies.
    bool isArray = false;  ///< Its children are then the length and the element.
    bool aligned = false;  ///< Padded to four bytes.
    std::vector<TypeNode> children{};
};

TypeNode readTypeTree(Bytes& bytes, std::uint32_t format);

} // namespace feelbench::unity
