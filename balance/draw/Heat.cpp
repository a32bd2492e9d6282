#include "balance/draw/Heat.h"

#include <fmt/format.h>

#include <cmath>

namespace feelbench::chart {
namespace {

Range slotAt(double place) {
    return {place - 0.5, place + 0.5};
}

ReadOut readOutOfTile(const Heat& heat, const Frame& frame, std::size_t index) {
    const Heat::Tile& tile = heat.tiles[index];
    const Point place = heat.placeOf(index);
    ReadOut readOut;
    readOut.pick = {std::nullopt, index, slotAt(place.x), slotAt(place.y)};
    readOut.highlights = {frame.boxOf(readOut.pick.x, readOut.pick.y)};
    readOut.heading = fmt::format("{} {}, {} {}", heat.x.title, readingOf(heat.x, place.x), heat.y.title,
                                  readingOf(heat.y, place.y));
    if (tile.value)
        readOut.readings.push_back({heat.pen, readingOf(heat.value, *tile.value, tile.interval)});
    if (!tile.note.empty())
        readOut.readings.push_back({heat.pen, tile.note});
    return readOut;
}

void drawTile(Canvas& canvas, const Heat& heat, const Frame& frame, std::size_t index, const Style& style) {
    const Heat::Tile& tile = heat.tiles[index];
    const Point place = heat.placeOf(index);
    const Box box = frame.boxOf(slotAt(place.x), slotAt(place.y));
    if (box.width() <= 0 || box.height() <= 0 || (!tile.value && tile.note.empty()))
        return;

    const auto [least, most] = heat.value.range;
    const double share = most > least ? (tile.value.value_or(least) - least) / (most - least) : 0.5;
    const Colour colour = tile.value ? style.heat(static_cast<float>(share)) : style.grid;
    std::string hint;
    if (canvas.showsHints()) {
        const ReadOut readOut = readOutOfTile(heat, frame, index);
        hint = readOut.heading + ": " + readOut.readings.front().text;
    }
    canvas.fill(box.snapped(), colour, hint);

    const std::string label =
        tile.value ? (tile.note.empty() ? "" : "≥ ") + readingOf(heat.value, *tile.value) : "×";
    if (widthOf(label) + 2 <= box.width() && box.height() >= kLabelSize)
        canvas.label({(box.left + box.right) / 2, box.middle()}, Anchor::Middle, label,
                     tile.value ? textOn(colour) : style.dimText);
}

/// On the line above the frame, at the right.
void drawKey(Canvas& canvas, const Axis& value, Box frame, const Style& style) {
    constexpr int kShades = 16;
    constexpr double kShadeWidth = 4;
    const std::string most = readingOf(value, value.range.max);
    const double y = frame.top - kLineHeight / 2;
    const double left = std::round(frame.right - widthOf(most) - 4 - kShades * kShadeWidth);
    const std::string least = readingOf(value, value.range.min);
    if (left - 4 - widthOf(least) < frame.left)
        return;
    canvas.label({left - 4, y}, Anchor::End, least, style.dimText);
    for (int shade = 0; shade < kShades; ++shade)
        canvas.fill({left + shade * kShadeWidth, y - 3, left + (shade + 1) * kShadeWidth, y + 3},
                    style.heat(static_cast<float>(shade) / (kShades - 1)), {});
    canvas.label({frame.right, y}, Anchor::End, most, style.dimText);
}

} // namespace

void drawMarks(Canvas& canvas, const Heat& heat, const Layout& layout, const Style& style) {
    const Frame& frame = layout.frames.front();
    for (std::size_t index = 0; index < heat.tiles.size(); ++index)
        drawTile(canvas, heat, frame, index, style);
    if (heat.value.range.max > heat.value.range.min)
        drawKey(canvas, heat.value, frame.box, style);
}

std::optional<ReadOut> readOutOf(const Heat& heat, const Layout& layout, std::size_t frame, Point pixel) {
    if (heat.tiles.empty())
        return std::nullopt;
    const auto nearest = [](const Axis& axis, double place) {
        return std::min(static_cast<std::size_t>(std::max(std::round(place), 0.0)), axis.names.size() - 1);
    };
    const Point place = layout.frames[frame].nearestValueAt(pixel);
    return readOutOfTile(heat, layout.frames[frame],
                         nearest(heat.x, place.x) * heat.y.names.size() + nearest(heat.y, place.y));
}

} // namespace feelbench::chart
