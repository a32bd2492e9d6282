#include "balance/draw/Drawing.h"

#include "balance/draw/Heat.h"
#include "balance/draw/Marks.h"
#include "balance/draw/Values.h"

#include <cmath>
#include <sstream>

namespace feelbench::chart {
namespace {

/// Every how many ticks there is room for a label that takes `room` pixels.
std::size_t strideFor(const std::vector<Tick>& ticks, Range visible, double length, double room) {
    if (ticks.size() < 2)
        return 1;
    const double spacing = length * (ticks[1].value - ticks[0].value) / (visible.max - visible.min);
    return static_cast<std::size_t>(std::clamp(std::ceil(room / spacing), 1.0, 1e6));
}

void drawGrid(Canvas& canvas, const Chart& chart, const Layout& layout, const Ink& ink) {
    for (const Frame& frame : layout.frames) {
        const Box& box = frame.box;
        if (std::holds_alternative<Map>(chart.body) || std::holds_alternative<Heat>(chart.body)) {
            canvas.fill(
                {std::round(box.left), std::round(box.top), std::round(box.right), std::round(box.bottom)},
                ink.field, {});
        } else if (const Axis* vertical = verticalAxisOf(chart)) {
            for (const Tick& tick : ticksOf(*vertical, frame.y)) {
                const double y = std::round(frame.pixelOf({0, tick.value}).y);
                canvas.fill({box.left, y, box.right, y + 1}, ink.grid, {});
            }
        } else {
            for (const Tick& tick : ticksOf(horizontalAxisOf(chart), frame.x)) {
                const double x = std::round(frame.pixelOf({tick.value, 0}).x);
                canvas.fill({x, box.top, x + 1, box.bottom}, ink.grid, {});
            }
        }
    }
}

/// Labels stay within `room`, and one that would touch its neighbour is left out.
void labelBottom(Canvas& canvas, const Axis& axis, const Frame& frame, Box room, const Ink& ink) {
    constexpr double kWidestName = 90;
    constexpr double kGap = 6;
    const std::vector<Tick> ticks = ticksOf(axis, frame.x);
    const double allowed = std::max(kWidestName, frame.box.width() / static_cast<double>(ticks.size() + 1));
    double widest = 0;
    for (const Tick& tick : ticks)
        widest = std::max(widest, std::min(widthOf(tick.label), allowed));

    const std::size_t stride = strideFor(ticks, frame.x, frame.box.width(), widest + kGap);
    double taken = room.left;
    for (std::size_t i = 0; i < ticks.size(); i += stride) {
        const std::string label = elided(ticks[i].label, allowed);
        const double half = widthOf(label) / 2;
        const double x =
            std::max(room.left + half, std::min(frame.pixelOf({ticks[i].value, 0}).x, room.right - half));
        if (x - half < taken - 1)
            continue;
        canvas.label({x, frame.box.bottom + 11}, Anchor::Middle, label, ink.dimText);
        taken = x + half + 3;
    }
}

void labelLeft(Canvas& canvas, const Axis& axis, const Frame& frame, const Ink& ink) {
    const std::vector<Tick> ticks = ticksOf(axis, frame.y);
    const std::size_t stride = strideFor(ticks, frame.y, frame.box.height(), kLineHeight);
    for (std::size_t i = 0; i < ticks.size(); i += stride)
        canvas.label({frame.box.left - 6, frame.pixelOf({0, ticks[i].value}).y}, Anchor::End, ticks[i].label,
                     ink.dimText);
}

/// Both share the last line, which leaves a small chart more room than a heading on its side would.
void drawHeadings(Canvas& canvas, const Chart& chart, Box bounds, const Ink& ink) {
    const double y = bounds.bottom - kLineHeight / 2;
    const Axis* vertical = verticalAxisOf(chart);
    const std::string up = vertical != nullptr ? headingOf(*vertical) : "";
    const double room = bounds.width() - 40;
    const std::string across =
        elided(headingOf(horizontalAxisOf(chart)), std::max(room / 2, room - widthOf(up)));
    if (!across.empty())
        canvas.label({bounds.right - 6, y}, Anchor::End, across + " →", ink.dimText);
    if (!up.empty())
        canvas.label({bounds.left, y}, Anchor::Start, "↑ " + elided(up, room - widthOf(across)), ink.dimText);
}

/// Returns where it ends.
double drawLegend(Canvas& canvas, const std::vector<Pen>& pens, Box room, const Ink& ink) {
    constexpr double kDotWidth = 12;
    Point at{room.left, room.top + kLineHeight / 2};
    for (const Pen& pen : pens) {
        const std::string name = elided(pen.name, room.width() - kDotWidth);
        if (at.x > room.left && at.x + kDotWidth + widthOf(name) > room.right)
            at = {room.left, at.y + kLineHeight};
        canvas.dot({at.x + 4, at.y}, 4, ink.legible(pen), {});
        canvas.label({at.x + kDotWidth, at.y}, Anchor::Start, name, ink.text);
        at.x += 2 * kDotWidth + widthOf(name);
    }
    return at.y + kLineHeight / 2;
}

void drawNote(Canvas& canvas, const std::string& note, Box room, const Ink& ink) {
    std::vector<std::string> lines;
    std::istringstream words(note);
    for (std::string word; words >> word;) {
        if (lines.empty() || widthOf(lines.back()) + widthOf(word) > 0.9 * room.width())
            lines.push_back(word);
        else
            lines.back().append(" ").append(word);
    }
    double y = room.middle() - kLineHeight * static_cast<double>(lines.size()) / 2;
    for (const std::string& line : lines) {
        canvas.label({(room.left + room.right) / 2, y}, Anchor::Middle, line, ink.dimText);
        y += kLineHeight;
    }
}

} // namespace

void drawPlot(Canvas& canvas, const Chart& chart, const Layout& layout, const Ink& ink) {
    drawGrid(canvas, chart, layout, ink);
    const Axis* vertical = verticalAxisOf(chart);
    for (std::size_t i = 0; i < layout.frames.size(); ++i) {
        const Frame& frame = layout.frames[i];
        if (vertical != nullptr && i % layout.columns == 0)
            labelLeft(canvas, *vertical, frame, ink);
        if (i / layout.columns == (layout.frames.size() - 1) / layout.columns)
            labelBottom(canvas, horizontalAxisOf(chart), frame,
                        layout.columns == 1 ? layout.bounds : frame.box, ink);
    }
    drawHeadings(canvas, chart, layout.bounds, ink);
    std::visit([&](const auto& body) { drawMarks(canvas, body, layout, ink); }, chart.body);
}

void drawPage(Canvas& canvas, const Chart& chart, Box page, const Zoom& zoom) {
    constexpr double kMargin = 10;
    constexpr double kTitleSize = 14;
    const Ink ink;
    Box room{page.left + kMargin, page.top + kMargin, page.right - kMargin, page.bottom - kMargin};
    canvas.fill(page, ink.paper, {});
    canvas.text({room.left, room.top + kTitleSize / 2}, Anchor::Start,
                elided(chart.title, room.width() * kLabelSize / kTitleSize), ink.text, kTitleSize);
    room.top += kTitleSize + 6;

    if (!chart.whenEmpty.empty()) {
        drawNote(canvas, chart.whenEmpty, room, ink);
        return;
    }
    if (const auto* map = std::get_if<Map>(&chart.body); map == nullptr || isAllDots(*map))
        room.top = drawLegend(canvas, pensOf(chart), room, ink) + 2; // a density has its name over it
    drawPlot(canvas, chart, layOut(chart, room, zoom), ink);
}

} // namespace feelbench::chart
