#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace feelbench::csv {

using TakeValue = std::function<void(const std::string& path, std::string_view text)>;

/// Gives each value of a JSON object with its dotted path. A number keeps its digits, an array is one value
/// in JSON, and null is empty. Throws InputError, perhaps after some values.
void readJsonLine(std::string_view line, const TakeValue& take);

/// Whether all of the text is one JSON array or object.
bool isJsonDocument(std::string_view text);

} // namespace feelbench::csv
