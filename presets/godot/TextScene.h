#pragma once

#include <map>
#include <string>
#include <string_view>

namespace feelbench::godot {

/// A node or a resource in a .tscn or .tres file. Positions are in bytes.
struct Section {
    struct Span {
        std::size_t begin = 0;
        std::size_t size = 0;
    };

    std::map<std::string, Span, std::less<>> values; ///< By property.
    std::size_t end = 0;                             ///< Of its last line, before the line's end.
};

/// By object: a node's path from the root, which is "."; "::ID" for a resource within the file; and "" for
/// the file's own resource. Throws InputError, naming `source` and the line.
std::map<std::string, Section> sectionsOf(std::string_view text, const std::string& source);

} // namespace feelbench::godot
