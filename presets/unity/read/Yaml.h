#pragma once

#include "presets/unity/read/Document.h"

#include <stdexcept>

namespace feelbench::unity {

struct YamlError : std::runtime_error {
    YamlError(const char* place, const std::string& cause) : std::runtime_error(cause), at(place) {}

    const char* at; ///< In the text that was given.
};

/// Appends the leaves of one object's fields, in the part of YAML that Unity writes. Throws YamlError.
void parseYaml(std::string_view fields, std::vector<Leaf>& leaves, const std::string& file, Budget& budget);

} // namespace feelbench::unity
