#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace feelbench::cli {

using Json = nlohmann::ordered_json;
using Table = std::vector<std::vector<std::string>>;

template <class Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

/// Results go to standard output…
void print(const Json& object);
void print(const Table& rows);

/// …and all else to standard error.
void warn(std::string_view message);

} // namespace feelbench::cli
