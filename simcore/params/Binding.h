#pragma once

#include "simcore/base/Colour.h"
#include "simcore/base/Localised.h"
#include "simcore/params/Values.h"

#include <cmath>
#include <cstring>
#include <type_traits>

namespace feelbench {

/// Fills in the rest of a declaration: `.unit("m").limits(0, 10).help("…")`.
class ParamBuilder {
public:
    explicit ParamBuilder(Param& param) : param_(param) {}

    ParamBuilder& unit(std::string_view unit);
    /// Also the slider's range, until `slider` narrows it.
    ParamBuilder& limits(double min, double max);
    ParamBuilder& slider(double min, double max);
    ParamBuilder& logSlider(double min, double max);
    ParamBuilder& choices(std::vector<std::string> names);
    ParamBuilder& unity(std::vector<std::string> fields);
    ParamBuilder& governedBy(std::string_view key);
    /// The value does nothing unless that of `key` is from `min` to `max`. Several calls must all hold.
    ParamBuilder& usedWhen(std::string_view key, double min, double max = HUGE_VAL);
    /// For a value that picks which game it is, and so has no "near".
    ParamBuilder& unranked();
    ParamBuilder& help(std::string_view line);

private:
    Param& param_;
};

/// Ties parameters to the fields of a plain struct, so that game code never looks a value up by name.
/// A field's type and initialiser give the parameter's type and default. Groups, labels and help are
/// given in English, and localised here.
template <class Settings>
class Binding {
    static_assert(std::is_trivially_copyable_v<Settings>);

public:
    Binding(Schema& schema, Affects affects) : schema_(schema), affects_(affects) {}
    Binding(const Binding&) = delete;
    Binding& operator=(const Binding&) = delete;

    /// The struct whose fields `declare` takes.
    const Settings& fields() const { return defaults_; }

    /// Names the group of the declarations that follow.
    void group(std::string_view name) { group_ = localised(name); }

    void declare(StepTable table) { schema_.addStepTable(std::move(table)); }

    template <class Field>
    ParamBuilder declare(const Field& field, std::string_view key, std::string_view label) {
        const auto offset = reinterpret_cast<const char*>(&field) - reinterpret_cast<const char*>(&defaults_);
        slots_.push_back({schema_.size(), offset, &store<Field>});

        Param param = describe(field);
        param.key = key;
        param.label = localised(label);
        param.group = group_;
        param.affects = affects_;
        return ParamBuilder(schema_.add(std::move(param)));
    }

    Settings read(const Values& values) const {
        Settings settings;
        for (const Slot& slot : slots_)
            slot.store(reinterpret_cast<char*>(&settings) + slot.offset, values[slot.index]);
        return settings;
    }

private:
    struct Slot {
        std::size_t index;
        std::ptrdiff_t offset;
        void (*store)(char* field, double value);
    };

    template <class Field>
    static Param describe(const Field& field) {
        Param param;
        if constexpr (std::is_same_v<Field, Colour>) {
            param.type = ParamType::Colour;
            param.limits = param.slider = {0, 0xFFFFFF};
            param.defaultValue = field.rgb();
        } else if constexpr (std::is_same_v<Field, float>) {
            param.defaultValue = shortestDecimal(field);
        } else {
            param.type = std::is_enum_v<Field> ? ParamType::Choice : ParamType::Int;
            if constexpr (std::is_same_v<Field, bool>)
                param.type = ParamType::Bool;
            param.defaultValue = static_cast<int>(field);
        }
        return param;
    }

    template <class Field>
    static void store(char* destination, double value) {
        Field field{};
        if constexpr (std::is_same_v<Field, Colour>)
            field = Colour::fromRgb(static_cast<std::uint32_t>(value));
        else if constexpr (std::is_same_v<Field, float>)
            field = static_cast<float>(value);
        else
            field = static_cast<Field>(static_cast<int>(value));
        std::memcpy(destination, &field, sizeof field);
    }

    Schema& schema_;
    Affects affects_;
    Settings defaults_;
    std::string group_;
    std::vector<Slot> slots_;
};

} // namespace feelbench
