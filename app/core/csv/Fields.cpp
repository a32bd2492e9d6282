#include "app/core/csv/Fields.h"

#include "app/core/csv/Durations.h"
#include "simcore/base/Ascii.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/files/Unicode.h"

#include <algorithm>
#include <vector>

namespace feelbench::csv {
namespace {

/// The units that a header may name after its field.
std::vector<std::string_view> unitsOf(Field field) {
    switch (field) {
    case Field::Duration:
    case Field::TimeLimit: return {"", "s", "sec", "secs", "seconds", "秒"};
    case Field::X:
    case Field::Y:
    case Field::Z:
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
    throw InputError(
        localised("there is no field {}; the fields are: {}", inQuotes(name), joined(kFieldNames)));
}

std::optional<int> rankAsPerson(std::string_view header) {
    // People's ids come first, then their names, and then what a person may have several of.
    constexpr auto kOwners = std::to_array<std::string_view>(
        {"person",     "user",      "player",  "account", "participant", "tester", "subject",
         "gamer",      "用户",      "玩家",    "账号",    "steam",       "u",      "distinct",
         "userpseudo", "anonymous", "visitor", "client",  "install",     "device"});
    constexpr std::size_t kNamesOfPeople = 11; // without "id", the rest are something else
    const std::string key = keyOf(header);
    for (std::size_t index = 0; index < kOwners.size(); ++index) {
        const std::string owner(kOwners[index]);
        for (const char* id : {"id", "uid", "uuid", "guid", "key", "hash"})
            if (key == owner + id && (owner != "u" || key == "uid"))
                return static_cast<int>(index + (index < kNamesOfPeople ? 0 : 2 * kOwners.size()));
        if (index < kNamesOfPeople && (key == owner || key == owner + "name" || key == owner + "名"))
            return static_cast<int>(kOwners.size() + index);
    }
    return std::nullopt;
}

std::optional<int> rankAsDuration(std::string_view header) {
    const std::string key = keyOf(header);
    const std::string_view name = nameOf(Field::Duration);
    const bool isIt = key.starts_with(name) && unitNamed(key.substr(name.size())) == unitOfHeader(header);
    return isIt ? std::optional(0) : std::nullopt;
}

} // namespace feelbench::csv
