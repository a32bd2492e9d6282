#include "app/core/explore/Variation.h"

#include "presets/unity/export/ValueRoutes.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

#include <cmath>
#include <ranges>

namespace feelbench {
namespace {

double interpolate(Range range, double share, bool logarithmic) {
    return logarithmic ? range.min * std::pow(range.max / range.min, share)
                       : std::lerp(range.min, range.max, share);
}

double nearestAllowed(const Variation& variation, double value) {
    if (variation.whole)
        value = std::round(value);
    return variation.param->checked(std::clamp(value, variation.range.min, variation.range.max));
}

/// A whole number owns the half to either side of it, at the ends too.
Range stretchOf(const Variation& variation) {
    const double margin = variation.whole ? 0.5 : 0;
    return {variation.range.min - margin, variation.range.max + margin};
}

void readSteps(Variation& variation, std::span<const std::string_view> fields) {
    const double steps = parseNumber(fields[0]).value_or(0);
    if (steps < 1 || steps > Variation::kMaxSteps || steps != std::floor(steps))
        throw InputError(fmt::format("STEPS must be a whole number from 1 to {}", Variation::kMaxSteps));
    if (steps == 1 && variation.range.min != variation.range.max)
        throw InputError("it takes at least 2 steps to get from LOW to HIGH");
    variation.steps = static_cast<int>(steps);
    variation.logarithmic = fields.size() > 1;
    if (variation.logarithmic && variation.range.min <= 0)
        throw InputError("with log, LOW must be above 0");
}

Variation parse(std::string_view text, const Schema& schema, bool hasSteps) {
    const std::size_t equals = text.find('=');
    std::vector<std::string_view> fields;
    if (equals != std::string_view::npos)
        for (const auto field : std::views::split(text.substr(equals + 1), ':'))
            fields.push_back(trimmed({field.begin(), field.end()}));
    const bool saysLog = hasSteps && fields.size() == 4 && equalIgnoringCase(fields[3], "log");
    if (!saysLog && fields.size() != (hasSteps ? 3U : 2U))
        throw InputError(fmt::format("it must have the form KEY=LOW:HIGH{}", hasSteps ? ":STEPS" : ""));

    const std::size_t index = schema.indexOf(trimmed(text.substr(0, equals)));
    Variation variation =
        Variation::between(schema, index, {schema[index].parse(fields[0]), schema[index].parse(fields[1])});
    if (hasSteps)
        readSteps(variation, std::span(fields).subspan(2));
    else if (variation.range.min == variation.range.max)
        throw InputError("LOW and HIGH must differ");
    return variation;
}

std::vector<Variation> parseAll(std::span<const std::string> texts, const Schema& schema, bool hasSteps) {
    std::vector<Variation> all;
    for (const std::string& text : texts) {
        try {
            const Variation variation = parse(text, schema, hasSteps);
            if (std::ranges::count(all, variation.index, &Variation::index) > 0)
                throw InputError(variation.param->key + " is varied twice");
            all.push_back(variation);
        } catch (const InputError& error) {
            throw InputError(fmt::format("--vary {}: {}", inQuotes(text), error.what()));
        }
    }
    return all;
}

} // namespace

Variation Variation::between(const Schema& schema, std::size_t index, Range range) {
    const Param& param = schema[index];
    if (param.affects != Affects::Gameplay)
        throw InputError(
            localised("{} changes only how the game looks or sounds, so no run depends on it", param.key));
    range = {param.checked(range.min), param.checked(range.max)};
    if (range.min > range.max)
        throw InputError(localised("the range of {} is backwards: {} must come before {}", param.key,
                                   param.format(range.max), param.format(range.min)));
    return {&param, index, range, param.logarithmic && range.min > 0};
}

Variation Variation::around(const Values& values, std::size_t index) {
    const Param& param = values.schema()[index];
    if (!param.isNumber())
        return between(values.schema(), index, param.limits);
    const double value = values[index];
    double reach = value == 0 ? (param.slider.max - param.slider.min) / 10 : std::abs(value) / 5;
    if (param.type == ParamType::Int)
        reach = std::max(std::round(reach), 1.0);
    return between(values.schema(), index,
                   {std::max(value - reach, param.limits.min), std::min(value + reach, param.limits.max)});
}

double Variation::at(double share) const {
    return nearestAllowed(*this, interpolate(stretchOf(*this), std::clamp(share, 0.0, 1.0), logarithmic));
}

double Variation::shareOf(double value) const {
    const auto [low, high] = stretchOf(*this);
    if (low == high)
        return 0;
    value = std::clamp(value, range.min, range.max);
    return logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
}

std::vector<double> Variation::grid() const {
    std::vector<double> values{range.min};
    for (int step = 1; step < steps; ++step) {
        const double share = static_cast<double>(step) / (steps - 1);
        const double value = nearestAllowed(*this, interpolate(range, share, logarithmic));
        if (value > values.back())
            values.push_back(value);
    }
    return values;
}

std::vector<Variation> fittedTo(const Preset& preset, std::vector<Variation> variations) {
    for (Variation& variation : variations) {
        if (!unity::takesWholeNumbers(preset, *variation.param))
            continue;
        Range& range = variation.range;
        const Range inward{std::ceil(range.min), std::floor(range.max)};
        range = inward.min < inward.max ? inward : Range{std::floor(range.min), std::ceil(range.max)};
        variation.whole = true;
        variation.logarithmic = variation.logarithmic && range.min > 0;
    }
    return variations;
}

std::vector<Variation> parseRanges(std::span<const std::string> texts, const Schema& schema) {
    return parseAll(texts, schema, false);
}

std::vector<Variation> parseGrids(std::span<const std::string> texts, const Schema& schema) {
    return parseAll(texts, schema, true);
}

} // namespace feelbench
