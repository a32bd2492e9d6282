#include "balance/compare/Judged.h"
#include "balance/report/ChartKinds.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

#include <algorithm>

namespace feelbench::runCharts {
namespace {

using chart::Axis;
using Line = chart::Lines::Line;

Axis judgedAxis(const Comparison& comparison, Range extent) {
    return titled(judgedLabel(comparison),
                  Axis::covering(extent.min, extent.max,
                                 isJudgedAsShare(comparison) ? Axis::Format::Percent : Axis::Format::Number,
                                 comparison.basis == JudgedBy::Time ? "s" : ""));
}

void widen(Range& extent, const Estimate& estimate) {
    extent = {std::min(extent.min, estimate.low), std::max(extent.max, estimate.high)};
}

/// The figure that verdicts rest on, with a category for each of `rows`.
chart::Bars judgedBars(const Comparison& comparison, std::span<const Results* const> rows,
                       std::vector<std::string> names) {
    chart::Bars bars{std::move(names), {}, {}};
    Range extent{0, 0};
    for (const std::size_t group : comparison.compared) {
        chart::Bars::Set& set = bars.sets.emplace_back(chart::Bars::Set{comparison.groups[group].pen, {}});
        for (const Results* row : rows) {
            const std::optional<Estimate>& mean = row->summaries[group].mean[comparison.basis];
            set.add(mean);
            widen(extent, mean.value_or(Estimate()));
        }
    }
    bars.value = judgedAxis(comparison, extent);
    return bars;
}

} // namespace

chart::Chart metricChart(const Comparison& comparison) {
    const std::array<const Results*, 1> rows{&comparison};
    return {judgedLabel(comparison),
            judgedBars(comparison, rows, {localised("Mean")}),
            {},
            localised("Each preset's mean, with a 95% interval.")};
}

std::vector<ShownSegment> shownSegments(const Comparison& comparison) {
    constexpr std::size_t kMostSplits = 2;
    std::vector<ShownSegment> shown;
    for (const Split& split :
         std::span(comparison.splits).first(std::min(comparison.splits.size(), kMostSplits)))
        for (const Segment& segment : split.segments)
            shown.push_back({&split, &segment});
    return shown;
}

chart::Chart segmentChart(const Comparison& comparison) {
    std::vector<const Results*> rows;
    std::vector<std::string> names;
    std::vector<std::string_view> tags;
    for (const auto& [split, segment] : shownSegments(comparison)) {
        rows.push_back(segment);
        names.push_back(nameOf(*segment));
        if (tags.empty() || tags.back() != split->tag.name)
            tags.push_back(split->tag.name);
    }
    const std::string by = joined(tags);
    return {comparison.splits.front().isExploratory ? localised("By {} (exploratory)", by)
                                                    : localised("By {}", by),
            judgedBars(comparison, rows, std::move(names)),
            {},
            localised("Each preset's mean in each segment, with a 95% interval.")};
}

std::string nameOfBand(std::size_t band) {
    const std::uint32_t first = Habits::kBandStarts.at(band);
    if (band + 1 == Habits::kBandStarts.size())
        return fmt::format("{}+", first);
    const std::uint32_t last = Habits::kBandStarts.at(band + 1) - 1;
    return first == last ? fmt::to_string(first) : fmt::format("{}–{}", first, last);
}

chart::Chart attemptChart(const Comparison& comparison) {
    std::vector<Line> lines;
    std::vector<std::string> names;
    Range extent{0, 0};
    for (const std::size_t group : comparison.compared) {
        if (const std::optional<Habits>& habits = comparison.habits[group];
            habits && !habits->byAttempt.empty()) {
            Line& line = lines.emplace_back(Line{comparison.groups[group].pen, {}, {}, {}, true});
            for (const Habits::Attempts& attempts : habits->byAttempt) {
                addPoint(line, static_cast<double>(attempts.band), attempts.mean);
                widen(extent, attempts.mean);
                while (names.size() <= attempts.band)
                    names.push_back(nameOfBand(names.size()));
            }
        }
    }
    const Axis x{{-0.5, static_cast<double>(names.size()) - 0.5},
                 1,
                 Axis::Format::Number,
                 "",
                 localised("Attempt"),
                 names};
    return {localised("{} by attempt", judgedLabel(comparison)),
            chart::Lines{x, judgedAxis(comparison, extent), lines},
            {},
            localised("With 95% intervals. Later attempts are of the people who stayed, so a rise need not "
                      "be learning.")};
}

chart::Chart returnChart(const Comparison& comparison) {
    std::vector<Line> lines;
    double lastDay = 1;
    for (const std::size_t group : comparison.compared) {
        if (const std::optional<Habits>& habits = comparison.habits[group];
            habits && !habits->returns.empty()) {
            Line& line = lines.emplace_back(Line{comparison.groups[group].pen, {}, {}, {}, true});
            for (const Habits::Return& back : habits->returns)
                addPoint(line, back.day, back.share);
            lastDay = std::max(lastDay, line.points.back().x);
        }
    }
    const double step = lastDay <= 7 ? 1 : lastDay <= 14 ? 2 : 5;
    const Axis x{
        {0, step * std::ceil((lastDay + 1) / step)}, step, Axis::Format::Number, "", localised("Day")};
    return {localised("Return by day"),
            chart::Lines{
                x,
                titled(localised("Share of people"), Axis::covering(0, topOf(lines), Axis::Format::Percent)),
                lines},
            {},
            localised("The share of people who played on each day after their first run, with 95% intervals. "
                      "A day counts those whom the log follows to its end.")};
}

} // namespace feelbench::runCharts
