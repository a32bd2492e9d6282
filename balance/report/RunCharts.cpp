#include "balance/report/RunCharts.h"

#include "balance/Terms.h"
#include "balance/stats/Share.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace feelbench {
namespace {

using chart::Axis;
using Line = chart::Lines::Line;

Axis titled(std::string title, Axis axis) {
    axis.title = std::move(title);
    return axis;
}

Axis timeAxis(double longest) {
    return titled("Time", Axis::covering(0, longest, Axis::Format::Clock));
}

/// The highest of the lines and their bands.
double topOf(const std::vector<Line>& lines) {
    double top = 0;
    for (const Line& line : lines)
        for (const chart::Point& point : line.high.empty() ? line.points : line.high)
            top = std::max(top, point.y);
    return top;
}

void addPoint(Line& line, double x, const Estimate& estimate, double scale = 1) {
    line.points.push_back({x, scale * estimate.value});
    line.low.push_back({x, scale * estimate.low});
    line.high.push_back({x, scale * estimate.high});
}

chart::Chart survivalChart(const Comparison& comparison) {
    constexpr std::size_t kFewestForBand = 10; // one round a handful of runs fills the chart and says nothing
    std::vector<Line> lines;
    double longest = 0;
    for (const std::size_t index : drawnGroups(comparison)) {
        const RunGroup& group = comparison.groups[index];
        const SurvivalCurve& curve = comparison.summaries[index].survival;
        longest = std::max(longest, curve.lastTime);
        Line& line =
            lines.emplace_back(Line{group.pen, staircase(curve, &SurvivalCurve::Step::value), {}, {}});
        if (group.runs.size() >= kFewestForBand && !group.pen.faint) {
            line.low = staircase(curve, &SurvivalCurve::Step::low);
            line.high = staircase(curve, &SurvivalCurve::Step::high);
        }
    }
    return {
        capitalised(comparison.game->info().duration),
        chart::Lines{timeAxis(longest), titled("Still going", {{0, 1}, 0.5, Axis::Format::Percent}), lines},
        {},
        "The share of runs still going, by Kaplan–Meier, with a 95% band."};
}

chart::Chart hazardChart(const Comparison& comparison) {
    std::vector<Line> lines;
    double longest = 0;
    for (const std::size_t index : comparison.compared) {
        Line line{comparison.groups[index].pen, {}, {}, {}};
        for (const HazardPoint& point : comparison.summaries[index].hazard) {
            addPoint(line, point.time, point.rate, 60);
            longest = std::max(longest, point.time);
        }
        if (!line.points.empty())
            lines.push_back(std::move(line));
    }
    const std::string ending = endingNoun(comparison.game->info());
    const Axis rate = titled(capitalised(ending) + "s a minute",
                             Axis::covering(0, topOf(lines), Axis::Format::Number, "/min"));
    return {"Difficulty over time", chart::Lines{timeAxis(longest), rate, lines},
            lines.empty() ? "It takes ten " + ending + "s to draw a hazard" : "",
            "The hazard: " + ending +
                "s a minute among the runs that have got this far, smoothed, with a 95% band."};
}

chart::Chart causeChart(const Comparison& comparison) {
    chart::Bars body{{}, titled("Share of runs", {{0, 1}, 0.5, Axis::Format::Percent}), {}};
    const std::vector<std::uint16_t> causes = comparison.causes();
    for (const std::uint16_t cause : causes)
        body.categories.push_back(comparison.labelOf(cause));
    for (const std::size_t index : drawnGroups(comparison)) {
        chart::Bars::Set& set = body.sets.emplace_back(chart::Bars::Set{comparison.groups[index].pen, {}});
        for (const std::uint16_t cause : causes) {
            const Estimate& share = comparison.summaries[index].incidence[cause];
            set.values.push_back(share.value);
            set.whiskers.push_back({share.low, share.high});
        }
    }
    return {"What ends a run",
            std::move(body),
            {},
            fmt::format("The chance of each {} within {:.4g} s, by Aalen–Johansen, with a 95% interval.",
                        endingNoun(comparison.game->info()), comparison.horizon)};
}

chart::Chart speedChart(const Comparison& comparison) {
    chart::Bars body;
    const std::vector<std::uint16_t> causes = comparison.causes();
    for (const std::uint16_t cause : causes)
        body.categories.push_back(comparison.labelOf(cause));
    std::optional<double> fastest;
    for (const std::size_t index : drawnGroups(comparison)) {
        std::vector<std::vector<float>> speeds(comparison.outcomeNames.size());
        for (const RunSample& run : comparison.groups[index].runs)
            if (comparison.countsAsDeath(run) && !std::isnan(run.speed))
                speeds[run.outcome].push_back(run.speed);

        chart::Bars::Set& set = body.sets.emplace_back(chart::Bars::Set{comparison.groups[index].pen, {}});
        for (const std::uint16_t cause : causes) {
            const auto quantile = [&all = speeds[cause]](double share) -> double {
                if (all.empty())
                    return RunSample::kMissing;
                const auto place = all.begin() + std::llround(share * static_cast<double>(all.size() - 1));
                std::ranges::nth_element(all, place);
                return *place;
            };
            set.values.push_back(quantile(0.5));
            set.whiskers.push_back({quantile(0.1), quantile(0.9)});
            if (!speeds[cause].empty())
                fastest = std::max(fastest.value_or(0), set.whiskers.back().max);
        }
    }
    body.value = titled("Speed", Axis::covering(0, fastest.value_or(0), Axis::Format::Number, "m/s"));
    const std::string ending = endingNoun(comparison.game->info());
    return {"Speed at " + ending, std::move(body), fastest ? "" : "No " + ending + " has a speed recorded",
            "The median speed at each kind of " + ending +
                ". Whiskers run from the 10th to the 90th percentile."};
}

/// From 0 to the furthest value among the runs that `counts`, if any has one.
template <class Counts>
std::optional<Range> extentOf(const Comparison& comparison, float RunSample::*field, Counts counts) {
    Range extent{0, 0};
    bool isFound = false;
    for (const std::size_t index : drawnGroups(comparison)) {
        for (const RunSample& run : comparison.groups[index].runs) {
            if (!std::isnan(run.*field) && counts(run)) {
                extent = {std::min<double>(extent.min, run.*field), std::max<double>(extent.max, run.*field)};
                isFound = true;
            }
        }
    }
    return isFound ? std::optional(extent) : std::nullopt;
}

chart::Chart scoreChart(const Comparison& comparison) {
    constexpr double kMostBins = 30;
    const auto counts = [&](const RunSample& run) { return comparison.passesCause(run); };
    const std::optional<Range> extent = extentOf(comparison, &RunSample::score, counts);
    const Range scores = extent.value_or(Range());
    const double width = std::ceil((scores.max - scores.min + 1) / kMostBins);
    const auto binOf = [&](double score) { return static_cast<std::size_t>((score - scores.min) / width); };

    std::vector<Line> lines;
    for (const std::size_t index : drawnGroups(comparison)) {
        std::vector<double> bins(binOf(scores.max) + 1);
        double total = 0;
        for (const RunSample& run : comparison.groups[index].runs) {
            if (!std::isnan(run.score) && counts(run)) {
                ++bins[binOf(run.score)];
                ++total;
            }
        }
        Line line{comparison.groups[index].pen, {}, {}, {}};
        double edge = scores.min;
        for (const double runs : bins) {
            line.points.push_back({edge, runs / total});
            line.points.push_back({edge += width, runs / total});
        }
        if (total > 0)
            lines.push_back(std::move(line));
    }
    const double end = scores.min + width * static_cast<double>(binOf(scores.max) + 1);
    return {
        "Scores",
        chart::Lines{titled("Score", Axis::covering(scores.min, end, Axis::Format::Number, "pts")),
                     titled("Share of runs", Axis::covering(0, topOf(lines), Axis::Format::Percent)), lines},
        extent ? "" : "No run has a score recorded",
        fmt::format("The share of runs in each band of {} points. A run that was cut short counts with the "
                    "score that it had.",
                    width)};
}

chart::Chart placeChart(const Comparison& comparison) {
    constexpr std::size_t kMostDots = 150;
    const auto counts = [&](const RunSample& run) { return comparison.countsAsDeath(run); };
    const auto axisFor = [&](const PlaceAxis& declared, float RunSample::*field) {
        if (const auto& range = declared.range)
            return titled(declared.label,
                          {*range, (range->max - range->min) / 4, Axis::Format::Number, declared.unit});
        const Range extent = extentOf(comparison, field, counts).value_or(Range());
        return titled(declared.label,
                      Axis::covering(extent.min, extent.max * 1.001, Axis::Format::Number, declared.unit));
    };
    const auto cellOn = [](const Axis& axis, double value, int cells) {
        const double share = (value - axis.range.min) / (axis.range.max - axis.range.min);
        return static_cast<int>(std::clamp(share * cells, 0.0, cells - 1.0));
    };

    const GameInfo& game = comparison.game->info();
    chart::Map map{axisFor(game.distance, &RunSample::distance), axisFor(game.angle, &RunSample::angle), {}};
    for (const std::size_t index : drawnGroups(comparison)) {
        chart::Map::Layer layer{
            comparison.groups[index].pen, {}, std::vector<float>(chart::Map::kColumns * chart::Map::kRows)};
        for (const RunSample& run : comparison.groups[index].runs) {
            if (!counts(run) || std::isnan(run.distance + run.angle))
                continue;
            ++layer.counts[cellOn(map.y, run.angle, chart::Map::kRows) * chart::Map::kColumns +
                           cellOn(map.x, run.distance, chart::Map::kColumns)];
            if (layer.dots.size() <= kMostDots)
                layer.dots.push_back({run.distance, run.angle});
        }
        if (layer.dots.empty())
            continue;
        if (layer.dots.size() > kMostDots)
            layer.dots.clear();
        map.layers.push_back(std::move(layer));
    }
    std::string whenEmpty = map.layers.empty() ? "No " + endingNoun(game) + " has a place recorded" : "";
    return {"Where runs end", std::move(map), std::move(whenEmpty),
            capitalised(endingNoun(game)) + "s by place: dots while there are few, and then counts."};
}

chart::Chart countChart(const Comparison& comparison) {
    const TallyInfo tally = comparison.game->info().tally.value_or(TallyInfo());
    chart::Bars body{tally.kinds, {}, {}};
    std::vector<std::string> tests;
    double top = 0;
    for (const std::size_t index : comparison.compared) {
        const TallyTotals& totals = comparison.summaries[index].tally;
        const auto all = static_cast<double>(totals.total());
        if (all == 0)
            continue;
        chart::Bars::Set& set = body.sets.emplace_back(chart::Bars::Set{comparison.groups[index].pen, {}});
        for (std::size_t kind = 0; kind < tally.kinds.size(); ++kind) {
            const Estimate share = shareOf(static_cast<double>(totals.of(kind)) / all, all);
            set.values.push_back(share.value);
            set.whiskers.push_back({share.low, share.high});
            top = std::max(top, share.high);
        }
        tests.push_back(fmt::format("{}: {}.", set.pen.name, describe(totals.evenness(tally.kinds.size()))));
    }
    body.value = titled("Share", Axis::covering(0, top, Axis::Format::Percent));
    return {
        tally.label, std::move(body), tests.empty() ? "No run has counted any" : "",
        fmt::format("The share of each, with a 95% interval, and Pearson's test of whether all are equally "
                    "likely. {}",
                    fmt::join(tests, " "))};
}

std::optional<Estimate> valueOf(Metric metric, const GroupSummary& summary, double horizon) {
    if (metric == Metric::MeanScore)
        return summary.meanScore;
    if (metric == Metric::MeanSurvival)
        return summary.knownUntil >= horizon ? std::optional(summary.restrictedMean) : std::nullopt;
    const SurvivalCurve& curve = summary.survival;
    if (!curve.median())
        return std::nullopt;
    return Estimate{*curve.median(), 0, curve.medianLow().value_or(0),
                    curve.medianHigh().value_or(curve.lastTime)};
}

chart::Chart revisionChart(const Comparison& comparison, Metric metric) {
    const std::vector<std::vector<std::size_t>> presets = revisionsByPreset(comparison);
    std::vector<Line> lines;
    std::vector<std::string> names;
    for (const std::vector<std::size_t>& revisions : presets) {
        const RunGroup& main = comparison.groups[std::ranges::min(revisions)];
        Line line{{main.preset, main.pen.colour}, {}, {}, {}, true};
        for (std::size_t place = 0; place < revisions.size(); ++place) {
            if (const auto value =
                    valueOf(metric, comparison.summaries[revisions[place]], comparison.horizon))
                addPoint(line, static_cast<double>(place), *value);
            if (place == names.size())
                names.push_back(presets.size() == 1
                                    ? comparison.groups[revisions[place]].revision->substr(0, 7)
                                    : fmt::format("#{}", place + 1));
        }
        if (!line.points.empty())
            lines.push_back(std::move(line));
    }

    const std::string title =
        metric == Metric::MeanScore
            ? "Mean score"
            : (metric == Metric::MeanSurvival ? "Mean " : "Median ") + comparison.game->info().duration;
    const Axis x{
        {-0.5, std::max<double>(names.size(), 1) - 0.5}, 1, Axis::Format::Number, "", "Revision", names};
    const Axis y =
        Axis::covering(0, topOf(lines), Axis::Format::Number, metric == Metric::MeanScore ? "pts" : "s");
    return {title + " by revision", chart::Lines{x, titled(title, y), lines},
            names.size() < 2 || lines.empty() ? "Change a value and play again to follow a preset's revisions"
                                              : "",
            "Each preset's revisions in the order in which they were first played, with 95% intervals."};
}

chart::Chart drawRuns(RunChart which, const Comparison& comparison, Metric metric) {
    switch (which) {
    case RunChart::Survival: return survivalChart(comparison);
    case RunChart::Causes: return causeChart(comparison);
    case RunChart::Places: return placeChart(comparison);
    case RunChart::Hazard: return hazardChart(comparison);
    case RunChart::Scores: return scoreChart(comparison);
    case RunChart::Speeds: return speedChart(comparison);
    case RunChart::Counts: return countChart(comparison);
    case RunChart::Revisions: break;
    }
    return revisionChart(comparison, metric);
}

} // namespace

std::vector<RunChart> chartsFor(const GameInfo& game) {
    using enum RunChart;
    std::vector charts{Survival, Causes, Places, Hazard, Scores, Speeds, Revisions};
    if (isJudgedByScore(game))
        charts = {Scores, Places, Survival, Causes, Hazard, Speeds, Revisions};
    else if (!isAboutSurvival(game))
        charts = {Survival, Places, Causes, Scores, Revisions};
    if (game.tally)
        charts.insert(charts.begin() + 1, Counts);
    if (!isAboutSurvival(game)) // an ending is then no measure of difficulty
        std::erase_if(charts, [](RunChart which) { return which == Hazard || which == Speeds; });
    return charts;
}

Metric leadingMetric(const GameInfo& game) {
    if (isJudgedByScore(game))
        return Metric::MeanScore;
    const bool isMean = !game.metrics.empty() && game.metrics.front() == "meanSurvival";
    return isMean ? Metric::MeanSurvival : Metric::MedianSurvival;
}

std::vector<chart::Point> staircase(const SurvivalCurve& curve, double SurvivalCurve::Step::*level) {
    constexpr double kMostSteps = 400;
    std::vector<chart::Point> points{{0, 1}};
    for (const SurvivalCurve::Step& step : curve.steps) {
        if (points.size() > 1 && step.time - points.back().x < curve.lastTime / kMostSteps) {
            points.back().y = step.*level;
        } else {
            points.push_back({step.time, points.back().y});
            points.push_back({step.time, step.*level});
        }
    }
    points.push_back({curve.lastTime, points.back().y});
    return points;
}

chart::Chart draw(RunChart which, const Comparison& comparison, Metric metric) {
    chart::Chart drawn = drawRuns(which, comparison, metric);
    if (comparison.groups.empty())
        drawn.whenEmpty = "No runs yet";
    return drawn;
}

std::vector<std::size_t> drawnGroups(const Comparison& comparison) {
    std::vector<std::size_t> drawn;
    for (std::size_t index = 0; index < comparison.groups.size(); ++index)
        if (comparison.groups[index].role != RunGroup::Role::History)
            drawn.push_back(index);
    return drawn;
}

std::vector<std::vector<std::size_t>> revisionsByPreset(const Comparison& comparison) {
    const std::vector<RunGroup>& groups = comparison.groups;
    std::vector<std::vector<std::size_t>> presets;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (!groups[index].revision)
            continue;
        const auto known = std::ranges::find(presets, groups[index].preset, [&](const auto& revisions) {
            return groups[revisions[0]].preset;
        });
        (known == presets.end() ? presets.emplace_back() : *known).push_back(index);
    }
    for (std::vector<std::size_t>& revisions : presets)
        std::ranges::sort(revisions, {}, [&](std::size_t index) { return groups[index].runs.front().id; });
    return presets;
}

} // namespace feelbench
