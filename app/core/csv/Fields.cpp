#include "app/core/csv/Fields.h"

#include "presets/Unicode.h"
#include "simcore/base/Ascii.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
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
    case Field::TimeLimit: return {"", "s", "sec", "secs", "seconds", "秒"};
    case Field::Distance: return {"", "m"};
    case Field::Angle: return {"", "deg", "degrees", "°"};
    case Field::Speed: return {"", "ms"};
    case Field::StartedAt: return {"", "utc"};
    default: return {""};
    }
}

} // namespace

std::string keyOf(std::string_view name) {
    std::string key = lowerCase(narrowed(name));
    std::erase_if(key, [](char byte) { return ascii::contains(byte) && !ascii::isLetterOrDigit(byte); });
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
    throw InputError(localised("there is no field {}; the fields are: {}", inQuotes(name),
                               fmt::to_string(fmt::join(kFieldNames, ", "))));
}

double unitsPerSecond(std::string_view header) {
    const std::string plain = narrowed(header);
    const std::string unit = keyOf(plain.substr(plain.find_last_of(" _([/") + 1));
    const auto isAmong = [&unit](std::initializer_list<std::string_view> names) {
        return std::ranges::count(names, unit) > 0;
    };
    if (isAmong({"ms", "msec", "millis", "milliseconds"}) || plain.ends_with("Ms") || unit.ends_with("毫秒"))
        return 1000;
    return isAmong({"min", "mins", "minutes", "分"}) || unit.ends_with("分钟") ? 1.0 / 60 : 1;
}

} // namespace feelbench::csv
