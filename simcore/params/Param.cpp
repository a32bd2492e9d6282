#include "simcore/params/Param.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cfloat>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

namespace feelbench {
namespace {

std::optional<double> parseBool(std::string_view text) {
    const std::string word = lowerCase(text);
    if (word == "true" || word == "on" || word == "yes" || word == "1")
        return 1;
    if (word == "false" || word == "off" || word == "no" || word == "0")
        return 0;
    return std::nullopt;
}

std::optional<double> parseChoice(const std::vector<std::string>& choices, std::string_view text) {
    for (std::size_t index = 0; index < choices.size(); ++index)
        if (equalIgnoringCase(choices[index], text))
            return static_cast<double>(index);
    return std::nullopt;
}

std::optional<double> parseColour(std::string_view text) {
    if (text.starts_with('#'))
        text.remove_prefix(1);
    unsigned rgb = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 6 || std::from_chars(text.data(), end, rgb, 16).ptr != end)
        return std::nullopt;
    return rgb;
}

std::string_view withoutUnit(std::string_view text, std::string_view unit) {
    if (constexpr std::string_view kOneIn = "1 in "; unit == kChanceUnit && text.starts_with(kOneIn))
        text.remove_prefix(kOneIn.size());
    else if (text.ends_with(unit))
        text.remove_suffix(unit.size());
    return text;
}

std::optional<double> canonical(const Param& param, double value) {
    constexpr double kLargestFloat = 3.4028235e38; // as it is printed, which is a little more than it is
    if (!(std::abs(value) <= kLargestFloat))
        return std::nullopt;
    if (param.type == ParamType::Float)
        value = shortestDecimal(static_cast<float>(std::clamp<double>(value, -FLT_MAX, FLT_MAX)));
    else if (value != std::floor(value))
        return std::nullopt;
    if (!param.limits.contains(value))
        return std::nullopt;
    return value + 0.0; // turns -0 into 0
}

std::string withLocalUnit(std::string_view number, std::string_view unit) {
    if (unit == kChanceUnit)
        // Translators: a chance, in a narrow field. "1/{}" will do.
        return localised("1 in {}", number);
    const bool spaced = !unit.empty() && !unit.starts_with("°");
    return fmt::format("{}{}{}", number, spaced ? " " : "", localised(unit));
}

/// Takes off whatever `withLocalUnit` puts before and after a number.
std::string_view withoutLocalUnit(std::string_view text, std::string_view unit) {
    const std::string pattern = withLocalUnit("#", unit);
    const std::size_t number = pattern.find('#');
    if (const auto before = trimmed(std::string_view(pattern).substr(0, number)); text.starts_with(before))
        text.remove_prefix(before.size());
    if (const auto after = trimmed(std::string_view(pattern).substr(number + 1)); text.ends_with(after))
        text.remove_suffix(after.size());
    return text;
}

[[noreturn]] void refuse(const Param& param, std::string_view shown) {
    // Translators: a parameter's key, a value, and a text such as "a number from {} to {}".
    throw InputError(localised("{} cannot be {}: it must be {}", param.key, shown, param.describeAllowed()));
}

} // namespace

bool Range::operator==(const Range& other) const {
    const auto isSame = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
    return isSame(min, other.min) && isSame(max, other.max);
}

double Param::checked(double value) const {
    if (const auto allowed = canonical(*this, value))
        return *allowed;
    refuse(*this, fmt::format("{}", value));
}

double Param::parse(std::string_view text) const {
    text = trimmed(text);
    std::optional<double> value;
    switch (type) {
    case ParamType::Float:
    case ParamType::Int: value = parseNumber(withoutUnit(text, unit)); break;
    case ParamType::Bool: value = parseBool(text); break;
    case ParamType::Choice: value = parseChoice(choices, text); break;
    case ParamType::Colour: value = parseColour(text); break;
    }
    if (value)
        return checked(*value);
    if (isNumber() && text.find(',') != std::string_view::npos)
        throw InputError(
            localised("{} cannot be {}: it must be {}, with a decimal point and no thousands separator", key,
                      inQuotes(text), describeAllowed()));
    refuse(*this, inQuotes(text));
}

double Param::parseTyped(std::string_view text) const {
    text = trimmed(text);
    if (isNumber()) {
        const std::string_view number = withoutLocalUnit(text, unit);
        return parse(parseNumber(number) ? number : text);
    }
    if (type != ParamType::Colour)
        for (int value = 0; value <= limits.max; ++value)
            if (text == formatWithUnit(value))
                return value;
    return parse(text);
}

std::string Param::format(double value) const {
    switch (type) {
    case ParamType::Bool: return value != 0 ? "true" : "false";
    case ParamType::Choice: return choices.at(static_cast<std::size_t>(value));
    case ParamType::Colour: return fmt::format("#{:06x}", static_cast<unsigned>(value));
    default: return fmt::format("{}", value);
    }
}

std::string Param::formatWithUnit(double value) const {
    switch (type) {
    // Translators: "true" and "false" are the states of a switch.
    case ParamType::Bool: return value != 0 ? localised("true") : localised("false");
    case ParamType::Choice: return localised(format(value));
    default: return withLocalUnit(format(value), unit);
    }
}

std::string Param::describeAllowed() const {
    // Only a file can give a wrong switch or choice, so these name them as a file must spell them.
    if (type == ParamType::Bool)
        // Translators: keep the two words in English.
        return localised("true or false");
    if (type == ParamType::Choice)
        return localised("one of {}", joined(choices));
    if (type == ParamType::Colour)
        return localised("a colour such as #3a7bd5");
    const std::string most = unit == kChanceUnit ? format(limits.max) : formatWithUnit(limits.max);
    return type == ParamType::Int ? localised("a whole number from {} to {}", limits.min, most)
                                  : localised("a number from {} to {}", limits.min, most);
}

std::string_view nameOf(ParamType type) {
    switch (type) {
    case ParamType::Float: return "float";
    case ParamType::Int: return "int";
    case ParamType::Bool: return "bool";
    case ParamType::Choice: return "choice";
    case ParamType::Colour: return "colour";
    }
    return {};
}

std::string_view nameOf(Affects affects) {
    return affects == Affects::Gameplay ? "gameplay" : "presentation";
}

double shortestDecimal(float value) {
    return parseNumber(fmt::format("{}", value)).value_or(value);
}

} // namespace feelbench
