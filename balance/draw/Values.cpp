#include "balance/draw/Values.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace feelbench::chart {
namespace {

constexpr double kNone = std::numeric_limits<double>::quiet_NaN();

std::optional<Range> ifFinite(Range range) {
    return std::isfinite(range.min) && std::isfinite(range.max) ? std::optional(range) : std::nullopt;
}

Range sliceOf(Range whole, std::size_t index, int slices) {
    const auto edge = [&](std::size_t i) {
        return whole.min + (whole.max - whole.min) * static_cast<double>(i) / slices;
    };
    return {edge(index), edge(index + 1)};
}

std::size_t sliceAt(Range whole, double value, int slices) {
    const double share = (value - whole.min) / (whole.max - whole.min);
    return share > 0 ? static_cast<std::size_t>(std::min(share * slices, slices - 1.0)) : 0;
}

const auto& partsOf(const Lines& lines) {
    return lines.lines;
}
const auto& partsOf(const Bars& bars) {
    return bars.sets;
}
const auto& partsOf(const Map& map) {
    return map.layers;
}
std::span<const Heat> partsOf(const Heat& heat) {
    return {&heat, 1};
}

} // namespace

double heightAt(const std::vector<Point>& curve, double x) {
    const auto after = std::ranges::upper_bound(curve, x, {}, &Point::x);
    if (after == curve.begin())
        return kNone;
    const Point before = *std::prev(after);
    if (before.x == x)
        return before.y;
    if (after == curve.end())
        return kNone;
    return before.y + (after->y - before.y) * (x - before.x) / (after->x - before.x);
}

std::optional<Range> intervalAt(const Lines::Line& line, double x) {
    // A point without an interval must not borrow one from its neighbours.
    if (line.isDiscrete && !std::ranges::binary_search(line.low, x, {}, &Point::x))
        return std::nullopt;
    return ifFinite({heightAt(line.low, x), heightAt(line.high, x)});
}

std::optional<Range> intervalAt(const Bars::Set& set, std::size_t category) {
    return category < set.whiskers.size() ? ifFinite(set.whiskers[category]) : std::nullopt;
}

double valueAt(const Bars::Set& set, std::size_t category) {
    return category < set.values.size() ? set.values[category] : kNone;
}

Cell cellOf(const Map& map, std::size_t index) {
    return {sliceOf(map.x.range, index % Map::kColumns, Map::kColumns),
            sliceOf(map.y.range, index / Map::kColumns, Map::kRows)};
}

std::size_t cellAt(const Map& map, Point place) {
    return sliceAt(map.y.range, place.y, Map::kRows) * Map::kColumns +
           sliceAt(map.x.range, place.x, Map::kColumns);
}

float countAt(const Map::Layer& layer, std::size_t cell) {
    return cell < layer.counts.size() ? layer.counts[cell] : 0;
}

std::vector<Pen> pensOf(const Chart& chart) {
    std::vector<Pen> pens;
    const auto collect = [&pens](const auto& body) {
        for (const auto& part : partsOf(body))
            if (std::ranges::count(pens, part.pen) == 0)
                pens.push_back(part.pen);
    };
    std::visit(collect, chart.body);
    return pens;
}

} // namespace feelbench::chart
