#include "app/core/csv/Fields.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace feelbench::csv {
namespace {

/// The units that a header may name after its field.
std::vector<std::string_view> unitsOf(Field field) {
    switch (field) {
    case Field::Duration:
    case Field::TimeLimit: return {"", "s", "sec", "secs", "seconds"};
    case Field::Distance: return {"", "m"};
    case Field::Angle: return {"", "deg", "degrees", "°"};
    case Field::Speed: return {"", "ms"};
    case Field::StartedAt: return {"", "utc"};
    default: return {""};
    }
}

} // namespace

std::string keyOf(std::string_view name) {
    std::string key = lowerCase(name);
    std::erase_if(key, [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; });
    for (std::size_t at = key.find("\u00A0"); at != std::string::npos; at = key.find("\u00A0", at))
        key.erase(at, 2);
    return key;
}

std::optional<Field> fieldOfHeader(std::string_view header) {
    const std::string key = keyOf(header);
    for (std::size_t index = 0; index < kFieldNames.size(); ++index) {
        const auto field = static_cast<Field>(index);
        const std::string name = lowerCase(nameOf(field));
        if (key.starts_with(name) && std::ranges::count(unitsOf(field), key.substr(name.size())) > 0)
            return field;
    }
    return std::nullopt;
}

Field findField(std::string_view name) {
    if (const std::optional<Field> field = fieldOfHeader(name))
        return *field;
    throw InputError(fmt::format("there is no field {}; the fields are: {}", inQuotes(name),
                                 fmt::join(kFieldNames, ", ")));
}

double unitsPerSecond(std::string_view header) {
    const std::string unit = keyOf(header.substr(header.find_last_of(" _([") + 1));
    if (unit == "ms" || unit == "millis" || unit == "milliseconds" || header.ends_with("Ms"))
        return 1000;
    return unit == "min" || unit == "mins" || unit == "minutes" ? 1.0 / 60 : 1;
}

} // namespace feelbench::csv
