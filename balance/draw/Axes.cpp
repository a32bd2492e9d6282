#include "balance/draw/Axes.h"

#include <cmath>

namespace feelbench::chart {
namespace {

/// A label, and the pixels that it takes along its axis.
struct Placed {
    std::string text;
    double middle = 0;
    double length = 0;
};

/// As near to `middle` as it can be while all of it is within `room`.
Placed placedWithin(Range room, std::string text, double middle, double length) {
    return {std::move(text), std::max(room.min + length / 2, std::min(middle, room.max - length / 2)),
            length};
}

/// Every label, or every second, and so on: the most that stay `gap` apart. Two are the ends, and one alone
/// is the last, which says more than a 0 does.
std::vector<Placed> thinned(const std::vector<Placed>& all, double gap) {
    const auto fits = [&](std::size_t stride) {
        for (std::size_t i = stride; i < all.size(); i += stride)
            if (const Placed& before = all[i - stride];
                std::abs(all[i].middle - before.middle) < (all[i].length + before.length) / 2 + gap)
                return false;
        return true;
    };
    std::size_t stride = 1;
    while (!fits(stride))
        ++stride;
    if (stride == all.size())
        return {all.back()};
    if (stride < all.size() && 2 * stride >= all.size() && fits(all.size() - 1))
        stride = all.size() - 1;
    std::vector<Placed> kept;
    for (std::size_t i = 0; i < all.size(); i += stride)
        kept.push_back(all[i]);
    return kept;
}

void drawGrid(Canvas& canvas, const Chart& chart, const Frame& frame, const Style& style) {
    const Box& box = frame.box;
    const auto* lines = std::get_if<Lines>(&chart.body);
    const bool isBars = std::holds_alternative<Bars>(chart.body);
    const bool linesHaveField = lines != nullptr && lines->hasField;
    if (isPlane(chart) || linesHaveField)
        canvas.fill(box.snapped(), style.field, {});
    if (lines != nullptr) {
        for (const Tick& tick : ticksOf(lines->y, frame.y)) {
            const double y = std::round(frame.pixelOf({0, tick.value}).y);
            canvas.fill({box.left, y, box.right, y + 1}, style.grid, {});
        }
    }
    if (isBars || linesHaveField) {
        for (const Tick& tick : ticksOf(horizontalAxisOf(chart), frame.x)) {
            const double x = std::round(frame.pixelOf({tick.value, 0}).x);
            canvas.fill({x, box.top, x + 1, box.bottom}, style.grid, {});
        }
    }
}

void labelBottom(Canvas& canvas, const Axis& axis, const Frame& frame, Box room, const Style& style) {
    constexpr double kWidestName = 90;
    constexpr double kGap = 7;
    const std::vector<Tick> ticks = ticksOf(axis, frame.x);
    const double allowed = std::max(kWidestName, frame.box.width() / static_cast<double>(ticks.size() + 1));
    std::vector<Placed> labels;
    for (const Tick& tick : ticks) {
        const std::string text = elided(tick.label, allowed);
        if (widthOf(text) > room.width())
            return;
        labels.push_back(
            placedWithin({room.left, room.right}, text, frame.pixelOf({tick.value, 0}).x, widthOf(text)));
    }
    for (const Placed& label : thinned(labels, kGap))
        canvas.label({label.middle, frame.box.bottom + 11}, Anchor::Middle, label.text, style.dimText);
}

void labelLeft(Canvas& canvas, const std::vector<Placed>& labels, double gap, const Layout& layout,
               Colour colour) {
    const double right = layout.frames.front().box.left - 6;
    for (const Placed& label : thinned(labels, gap))
        canvas.label({right, label.middle}, Anchor::End, elided(label.text, right - layout.bounds.left),
                     colour);
}

/// Those of small multiples stay beside their own frame, or they could be taken for the next one's.
void labelValues(Canvas& canvas, const Axis& axis, const Frame& frame, const Layout& layout,
                 const Style& style) {
    constexpr double kGap = 5;
    const Box room = layout.frames.size() > 1 ? frame.box : layout.bounds;
    if (room.height() < kLetterHeight)
        return;
    std::vector<Placed> labels;
    for (const Tick& tick : ticksOf(axis, frame.y))
        labels.push_back(placedWithin({room.top, room.bottom}, tick.label, frame.pixelOf({0, tick.value}).y,
                                      kLetterHeight));
    labelLeft(canvas, labels, kGap, layout, style.dimText);
}

void labelCategories(Canvas& canvas, const Bars& bars, const Layout& layout, const Style& style) {
    std::vector<Placed> labels;
    for (std::size_t category = 0; category < bars.categories.size(); ++category)
        labels.push_back({bars.categories[category], rowOf(bars, layout.frames.front(), category).middle(),
                          kLetterHeight});
    labelLeft(canvas, labels, 0.5, layout, style.text);
}

/// Both share the last line, which leaves a small chart more room than a heading on its side would.
void drawHeadings(Canvas& canvas, const Chart& chart, Box bounds, const Style& style) {
    constexpr double kMargin = 6;
    const double y = bounds.bottom - kLineHeight / 2;
    const Axis* vertical = verticalAxisOf(chart);
    const std::string up = vertical != nullptr ? headingOf(*vertical) : "";
    const double room = bounds.width() - 2 * kMargin - widthOf("↑  →");
    const std::string across =
        elided(headingOf(horizontalAxisOf(chart)), std::max(room / 2, room - widthOf(up)));
    if (!across.empty())
        canvas.label({bounds.right - kMargin, y}, Anchor::End, across + " →", style.dimText);
    if (!up.empty())
        canvas.label({bounds.left, y}, Anchor::Start, "↑ " + elided(up, room - widthOf(across)),
                     style.dimText);
}

} // namespace

void drawAxes(Canvas& canvas, const Chart& chart, const Layout& layout, const Style& style) {
    if (const auto* bars = std::get_if<Bars>(&chart.body))
        labelCategories(canvas, *bars, layout, style);
    const Axis* vertical = verticalAxisOf(chart);
    for (std::size_t i = 0; i < layout.frames.size(); ++i) {
        const Frame& frame = layout.frames[i];
        drawGrid(canvas, chart, frame, style);
        if (vertical != nullptr && i % layout.columns == 0)
            labelValues(canvas, *vertical, frame, layout, style);
        if (i + layout.columns >= layout.frames.size()) // nothing is below it
            labelBottom(canvas, horizontalAxisOf(chart), frame,
                        layout.columns == 1 ? layout.bounds : frame.box, style);
    }
    if (layout.hasHeadings)
        drawHeadings(canvas, chart, layout.bounds, style);
}

} // namespace feelbench::chart
