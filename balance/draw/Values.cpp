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

/// Equality, except that a missing value is the same as another.
struct Same {
    static bool of(double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }
    static bool of(Range a, Range b) { return of(a.min, b.min) && of(a.max, b.max); }
    static bool of(Point a, Point b) { return of(a.x, b.x) && of(a.y, b.y); }

    template <class Item>
    static bool of(const std::vector<Item>& a, const std::vector<Item>& b) {
        return std::ranges::equal(a, b, [](const Item& left, const Item& right) { return of(left, right); });
    }
    static bool of(const Pen& a, const Pen& b) {
        return a.name == b.name && a.colour == b.colour && a.faint == b.faint;
    }
    static bool of(const Axis& a, const Axis& b) {
        return of(a.range, b.range) && a.tickStep == b.tickStep && a.format == b.format && a.unit == b.unit &&
               a.title == b.title && a.names == b.names;
    }
    static bool of(const Lines::Line& a, const Lines::Line& b) {
        return of(a.pen, b.pen) && of(a.points, b.points) && of(a.low, b.low) && of(a.high, b.high) &&
               a.isDiscrete == b.isDiscrete && a.keepsBand == b.keepsBand && a.width == b.width;
    }
    static bool of(const Lines::Note& a, const Lines::Note& b) {
        return a.x == b.x && a.text == b.text && a.isGap == b.isGap;
    }
    static bool of(const Heat::Tile& a, const Heat::Tile& b) {
        constexpr Range kMissing{kNone, kNone};
        return a.value == b.value && of(a.interval.value_or(kMissing), b.interval.value_or(kMissing)) &&
               a.note == b.note;
    }
    static bool of(const Heat& a, const Heat& b) {
        return of(a.x, b.x) && of(a.y, b.y) && of(a.value, b.value) && of(a.pen, b.pen) &&
               of(a.tiles, b.tiles);
    }
    static bool of(const Bars::Set& a, const Bars::Set& b) {
        return of(a.pen, b.pen) && of(a.values, b.values) && of(a.whiskers, b.whiskers);
    }
    static bool of(const Map::Layer& a, const Map::Layer& b) {
        return of(a.pen, b.pen) && of(a.dots, b.dots) && a.counts == b.counts;
    }
    static bool of(const Lines& a, const Lines& b) {
        return of(a.x, b.x) && of(a.y, b.y) && of(a.lines, b.lines) && of(a.notes, b.notes) &&
               a.hasField == b.hasField;
    }
    static bool of(const Bars& a, const Bars& b) {
        return a.categories == b.categories && of(a.value, b.value) && of(a.sets, b.sets);
    }
    static bool of(const Map& a, const Map& b) {
        return of(a.x, b.x) && of(a.y, b.y) && of(a.layers, b.layers);
    }
};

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
            if (std::ranges::none_of(pens, [&part](const Pen& pen) { return Same::of(pen, part.pen); }))
                pens.push_back(part.pen);
    };
    std::visit(collect, chart.body);
    return pens;
}

bool looksSame(const Chart& a, const Chart& b) {
    const auto sameBody = [&b]<class Body>(const Body& body) {
        return std::holds_alternative<Body>(b.body) && Same::of(body, std::get<Body>(b.body));
    };
    return a.title == b.title && a.whenEmpty == b.whenEmpty && a.caption == b.caption &&
           std::visit(sameBody, a.body);
}

} // namespace feelbench::chart
