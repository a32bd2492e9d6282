#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace feelbench {

enum class ParamType { Float, Int, Bool, Choice, Colour };

enum class Affects { Gameplay, Presentation };

struct Range {
    double min = 0;
    double max = 1;

    bool contains(double value) const { return value >= min && value <= max; }
    /// A missing end, NaN, equals another.
    bool operator==(const Range& other) const;
};

/// That another parameter's value lies in a range.
struct Prerequisite {
    std::string key;
    Range range;

    bool operator==(const Prerequisite&) const = default;
};

/// The unit of a chance, which editors show before the number.
inline constexpr std::string_view kChanceUnit = "1 in N";

/// All that is known about one parameter. Editors, validation, files, help and export derive from it.
///
/// A value of any type travels as a double: a choice is its index and a colour is 0xRRGGBB. A float is
/// the double nearest to its shortest decimal form, so that 0.6f reads 0.6 wherever it is printed.
struct Param {
    std::string key;
    std::string label; ///< Localised, as are `group` and `help`.
    std::string group;
    std::string unit; ///< In English, as are `choices`; `localised` gives them for display.
    std::string help;
    ParamType type = ParamType::Float;
    Affects affects = Affects::Gameplay;
    Range limits;
    Range slider; ///< The useful part of `limits`.
    bool logarithmic = false;
    bool ranked = true; ///< Whether a sensitivity analysis varies it unasked.
    double defaultValue = 0;
    std::vector<std::string> choices;
    std::vector<std::string> unityFields; ///< "Component.field", the commonest spelling first.
    std::string governedBy; ///< The key of a choice under which this value means different things.
    std::vector<Prerequisite> usedWhen; ///< Unless all of these hold, the value does nothing.

    std::string exportName; ///< Its field in C#, for a key that cannot be made into one.

    bool isNumber() const { return type == ParamType::Float || type == ParamType::Int; }

    /// `value` in its canonical form. Throws InputError unless it is allowed.
    double checked(double value) const;

    /// Reads what `format` writes, with or without the English unit, and the same in every language.
    /// Throws InputError unless it is allowed.
    double parse(std::string_view text) const;

    /// The shortest text that reads back exactly.
    std::string format(double value) const;

    /// For a person, in their language: "24 m/s", "1 in 8".
    std::string formatWithUnit(double value) const;

    /// `parse` for an entry field, which also reads what `formatWithUnit` writes in the person's language.
    double parseTyped(std::string_view text) const;

    /// "a number from 1 to 100 m/s", localised.
    std::string describeAllowed() const;

    bool operator==(const Param&) const = default;
};

std::string_view nameOf(ParamType type);
std::string_view nameOf(Affects affects);

/// The double nearest to the shortest decimal that reads back as `value`.
double shortestDecimal(float value);

} // namespace feelbench
