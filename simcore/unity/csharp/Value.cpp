#include "simcore/unity/csharp/Value.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace feelbench::csharp {
namespace {

bool isWhole(const Type& type) {
    static constexpr std::array<std::string_view, 8> kNames{"int",   "uint",   "long", "ulong",
                                                            "short", "ushort", "byte", "sbyte"};
    return !type.isList && std::ranges::count(kNames, type.name) > 0;
}

bool isReal(const Type& type) {
    return !type.isList && (type.name == "float" || type.name == "double");
}

template <class Number>
Value compared(std::string_view sign, Number a, Number b) {
    if (sign == "<" || sign == "<=")
        return a < b || (sign == "<=" && a == b);
    if (sign == ">" || sign == ">=")
        return a > b || (sign == ">=" && a == b);
    return Unknown();
}

Value ofWholes(std::string_view sign, std::int64_t a, std::int64_t b) {
    const auto whole = [](std::int64_t result) { return Value(static_cast<std::int32_t>(result)); };
    switch (sign == "<<" ? 's' : sign[0]) {
    case '+': return whole(a + b);
    case '-': return whole(a - b);
    case '*': return whole(a * b);
    case '/': return b != 0 ? whole(a / b) : Unknown();
    case '%': return b != 0 ? whole(a % b) : Unknown();
    case '&': return whole(a & b);
    case '|': return whole(a | b);
    case '^': return whole(a ^ b);
    case 's': return whole(a << (b & 31));
    default: return compared(sign, a, b);
    }
}

Value ofReals(std::string_view sign, float a, float b) {
    switch (sign[0]) {
    case '+': return a + b;
    case '-': return a - b;
    case '*': return a * b;
    case '/': return a / b;
    case '%': return std::fmod(a, b);
    default: return compared(sign, a, b);
    }
}

/// A number stands for a vector with it along each axis.
std::optional<Vector> spread(const Value& value) {
    if (const auto* vector = std::get_if<Vector>(&value))
        return *vector;
    const auto number = static_cast<float>(numberOf(value).value_or(NAN));
    return std::isnan(number) ? std::nullopt : std::optional(Vector{number, number, number});
}

Value ofVectors(std::string_view sign, Vector a, const Vector& b) {
    for (std::size_t axis = 0; axis < a.size(); ++axis) {
        const Value result = ofReals(sign, a[axis], b[axis]);
        if (!std::holds_alternative<float>(result))
            return Unknown();
        a[axis] = std::get<float>(result);
    }
    return a;
}

} // namespace

Value Instance::get(std::string_view field) const {
    const auto found = fields.find(field);
    return found != fields.end() ? found->second : Unknown();
}

std::optional<double> numberOf(const Value& value) {
    if (const auto* real = std::get_if<float>(&value))
        return *real;
    if (const auto* whole = std::get_if<std::int32_t>(&value))
        return *whole;
    if (const auto* truth = std::get_if<bool>(&value))
        return *truth ? 1 : 0;
    return std::nullopt;
}

Instance* instanceOf(const Value& value) {
    Instance* const* instance = std::get_if<Instance*>(&value);
    return instance != nullptr ? *instance : nullptr;
}

Vector vectorOf(const Value& value) {
    const auto* vector = std::get_if<Vector>(&value);
    return vector != nullptr ? *vector : Vector{NAN, NAN, NAN};
}

bool isTrue(const Value& value) {
    return value == Value(true) || instanceOf(value) != nullptr;
}

Value defaultOf(const Type& type) {
    if (!type.isList && type.name.starts_with("Vector"))
        return Vector{};
    if (isWhole(type) || isReal(type) || (!type.isList && type.name == "bool"))
        return converted(0, type);
    return static_cast<Instance*>(nullptr);
}

Value converted(const Value& value, const Type& to) {
    const std::optional<double> number = numberOf(value);
    if (number && isReal(to))
        return static_cast<float>(*number);
    if (number && isWhole(to))
        return std::abs(*number) < 0x1p31 ? Value(static_cast<std::int32_t>(*number)) : Unknown();
    return number && !to.isList && to.name == "bool" ? Value(*number != 0) : value;
}

Value literalNumber(std::string_view text) {
    std::string digits(text);
    std::erase(digits, '_');
    const bool isHex = digits.starts_with("0x") || digits.starts_with("0X");
    const char* const end = digits.data() + digits.size();
    if (float real = 0; !isHex && digits.find_first_of(".eEfFdDmM") != std::string::npos)
        return std::from_chars(digits.data(), end, real).ec == std::errc() ? Value(real) : Unknown();
    std::int32_t whole = 0;
    return std::from_chars(digits.data() + (isHex ? 2 : 0), end, whole, isHex ? 16 : 10).ec == std::errc()
               ? Value(whole)
               : Unknown();
}

Value applied(std::string_view sign, const Value& operand) {
    if (std::holds_alternative<Unknown>(operand))
        return operand;
    if (sign == "!")
        return !isTrue(operand);
    if (sign == "~")
        return applied("^", operand, -1);
    return sign == "-" ? applied("*", operand, -1) : operand;
}

Value applied(std::string_view sign, const Value& left, const Value& right) {
    if (std::holds_alternative<Unknown>(left) || std::holds_alternative<Unknown>(right))
        return Unknown();
    const std::optional<double> a = numberOf(left);
    const std::optional<double> b = numberOf(right);
    if (sign == "==" || sign == "!=")
        return (a && b ? *a == *b : left == right) == (sign == "==");
    if (std::holds_alternative<bool>(left))
        return converted(applied(sign, converted(left, {"int"}), converted(right, {"int"})), {"bool"});
    if (a && b && !std::holds_alternative<float>(left) && !std::holds_alternative<float>(right))
        return ofWholes(sign, static_cast<std::int64_t>(*a), static_cast<std::int64_t>(*b));
    if (a && b)
        return ofReals(sign, static_cast<float>(*a), static_cast<float>(*b));
    const std::optional<Vector> u = spread(left);
    const std::optional<Vector> v = spread(right);
    return u && v ? ofVectors(sign, *u, *v) : Unknown();
}

Value partOf(const Vector& vector, std::string_view name) {
    if (name == "x" || name == "y" || name == "z")
        return vector[name[0] - 'x'];
    const float length = std::hypot(vector[0], vector[1], vector[2]);
    if (name == "normalized")
        return length > 0 ? applied("/", vector, length) : Vector{};
    return name == "magnitude" ? Value(length) : Unknown();
}

} // namespace feelbench::csharp
