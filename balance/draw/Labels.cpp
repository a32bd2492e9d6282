#include "balance/draw/Labels.h"

#include "simcore/base/Localised.h"

#include <fmt/format.h>

#include <cmath>

namespace feelbench::chart {
namespace {

/// A longer unit would crowd the numbers, so only the heading gives it.
constexpr double kWidestTickUnit = 26;

/// Three significant digits, but every digit of a whole part.
std::string rounded(double value) {
    if (std::abs(value) < 1e-9)
        return "0";
    return std::abs(value) >= 100 ? fmt::format("{:.0f}", value) : fmt::format("{:.3g}", value);
}

std::string withUnit(const std::string& number, const std::string& unit) {
    return number + (unit.empty() || unit == "°" ? "" : " ") + unit;
}

} // namespace

std::vector<Tick> ticksOf(const Axis& axis, Range visible) {
    std::vector<Tick> ticks;
    for (std::size_t i = 0; i < axis.names.size(); ++i)
        if (visible.contains(static_cast<double>(i)))
            ticks.push_back({static_cast<double>(i), axis.names[i]});
    if (!axis.names.empty())
        return ticks;

    const bool isWhole = visible.min == axis.range.min && visible.max == axis.range.max;
    Axis ruler = isWhole ? axis : Axis::covering(visible.min, visible.max, axis.format);
    ruler.unit = widthOf(axis.unit) <= kWidestTickUnit ? axis.unit : "";
    const double slack = ruler.tickStep * 1e-6;
    for (const double value : ruler.ticks())
        if (value >= visible.min - slack && value <= visible.max + slack)
            ticks.push_back({value, ruler.label(std::abs(value) < slack ? 0 : value)});
    return ticks;
}

std::string headingOf(const Axis& axis) {
    std::string unit = axis.unit;
    if (axis.format == Axis::Format::Clock)
        unit = "m:ss";
    else if (axis.format == Axis::Format::Percent)
        unit = withUnit("%", unit);
    return axis.title.empty() || unit.empty() ? axis.title + unit : fmt::format("{} ({})", axis.title, unit);
}

std::string readingOf(const Axis& axis, double value) {
    if (!std::isfinite(value))
        return localised("none");
    if (const long long index = std::llround(value); index >= 0 && index < std::ssize(axis.names))
        return axis.names[static_cast<std::size_t>(index)];
    if (axis.format == Axis::Format::Percent)
        return rounded(value * 100) + "%";
    if (axis.format == Axis::Format::Clock) {
        const long long tenths = std::llround(std::abs(value) * 10);
        return fmt::format("{}{}:{:02}.{}", value < 0 ? "-" : "", tenths / 600, tenths / 10 % 60,
                           tenths % 10);
    }
    return withUnit(rounded(value), axis.unit);
}

std::string readingOf(const Axis& axis, Range range) {
    const bool sharesUnit = axis.format == Axis::Format::Number && axis.names.empty();
    return localised("{} to {}", sharesUnit ? rounded(range.min) : readingOf(axis, range.min),
                     readingOf(axis, range.max));
}

std::string readingOf(const Axis& axis, double value, std::optional<Range> interval) {
    if (!interval || !std::isfinite(value))
        return readingOf(axis, value);
    return fmt::format("{} ({})", readingOf(axis, value), readingOf(axis, *interval));
}

} // namespace feelbench::chart
