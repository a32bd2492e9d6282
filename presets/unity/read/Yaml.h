#pragma once

#include "presets/unity/read/Document.h"

#include <stdexcept>

namespace feelbench::unity {

struct YamlError : std::runtime_error {
    YamlError(const char* place, const std::string& cause) : std::runtime_error(cause), at(place) {}

    const char* at; ///< In the text that was given.
};

/// A map or a list that has one entry a line.
struct YamlBlock {
    std::string path;
    std::size_t indent = 0; ///< Of its keys or dashes.
    std::size_t begin = 0;  ///< Of its first line.
    std::size_t end = 0;    ///< Where the line after its last starts.
};

/// Appends the leaves of one object's fields, in the part of YAML that Unity writes. Positions count from the
/// start of `fields`. Throws YamlError.
void parseYaml(std::string_view fields, std::vector<Leaf>& leaves, const std::string& file, Budget& budget,
               std::vector<YamlBlock>* blocks = nullptr);

} // namespace feelbench::unity
