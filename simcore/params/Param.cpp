#include "simcore/params/Param.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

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
    if (!(std::abs(value) <= std::numeric_limits<float>::max()))
        return std::nullopt;
    if (param.type == ParamType::Float)
        value = shortestDecimal(static_cast<float>(value));
    else if (value != std::floor(value))
        return std::nullopt;
    if (!param.limits.contains(value))
        return std::nullopt;
    return value + 0.0; // turns -0 into 0
}

[[noreturn]] void refuse(const Param& param, std::string_view shown, std::string_view advice = {}) {
    throw InputError(
        fmt::format("{} cannot be {}: it must be {}{}", param.key, shown, param.describeAllowed(), advice));
}

} // namespace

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
    const bool hasComma = isNumber() && text.find(',') != std::string_view::npos;
    refuse(*this, inQuotes(text), hasComma ? ", with a decimal point and no thousands separator" : "");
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
    if (unit == kChanceUnit)
        return "1 in " + format(value);
    const bool spaced = !unit.empty() && !unit.starts_with("°");
    return fmt::format("{}{}{}", format(value), spaced ? " " : "", unit);
}

std::string Param::describeAllowed() const {
    switch (type) {
    case ParamType::Bool: return "true or false";
    case ParamType::Choice: return fmt::format("one of {}", fmt::join(choices, ", "));
    case ParamType::Colour: return "a colour such as #3a7bd5";
    default:
        return fmt::format("a {}number from {} to {}", type == ParamType::Int ? "whole " : "", limits.min,
                           unit == kChanceUnit ? format(limits.max) : formatWithUnit(limits.max));
    }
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
