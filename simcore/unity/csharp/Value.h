#pragma once

#include "simcore/unity/csharp/Class.h"

#include <array>
#include <cstdint>
#include <map>
#include <variant>

namespace feelbench::csharp {

struct Instance;

/// What comes of anything that is not understood. As a condition, it is not met.
struct Unknown {
    bool operator==(const Unknown&) const = default;
};

/// Unity's Vector2 or Vector3.
using Vector = std::array<float, 3>;

/// A text points into the code or the scene. An instance may be null.
using Value = std::variant<Unknown, bool, std::int32_t, float, std::string_view, Vector, Instance*>;

/// An object, a struct, an array or a List.
struct Instance {
    std::string_view type;
    const Class* declared = nullptr; ///< If the project has its class.
    std::map<std::string_view, Value> fields{};
    std::vector<Value> elements{};

    Value get(std::string_view field) const;

    /// Whether it is of that type, or of one that derives from it.
    bool is(std::string_view wanted) const {
        return type == wanted || (declared != nullptr && declared->is(wanted));
    }
};

std::optional<double> numberOf(const Value& value);

/// Null for any other kind of value.
Instance* instanceOf(const Value& value);

/// Its parts are NaN for any other kind of value.
Vector vectorOf(const Value& value);

/// Unity takes an object that exists for true.
bool isTrue(const Value& value);

/// 0, false or null.
Value defaultOf(const Type& type);

/// As a cast or an assignment does it.
Value converted(const Value& value, const Type& to);

/// Reads a literal such as 1.5f or 0x10.
Value literalNumber(std::string_view text);

Value applied(std::string_view sign, const Value& operand);
Value applied(std::string_view sign, const Value& left, const Value& right);

/// A vector's x, y, z, magnitude or normalized.
Value partOf(const Vector& vector, std::string_view name);

} // namespace feelbench::csharp
