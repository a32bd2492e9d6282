#include "balance/report/RunCharts.h"

#include "balance/stats/Survival.h"

#include <algorithm>

namespace feelbench {
namespace {

using chart::Axis;

/// Says so if there are no runs at all, and is empty otherwise.
std::string noteIfNoRuns(std::span<const RunGroup> groups) {
    const bool none = std::ranges::all_of(groups, [](const RunGroup& group) { return group.runs.empty(); });
    return none ? "No runs yet" : "";
}

/// The corners of a staircase. Steps closer than about a pixel are merged.
std::vector<chart::Point> staircase(const SurvivalCurve& curve, double SurvivalCurve::Step::*level,
                                    double width) {
    constexpr double kPixels = 400;
    std::vector<chart::Point> points{{0, 1}};
    for (const SurvivalCurve::Step& step : curve.steps) {
        if (points.size() > 1 && step.time - points.back().x < width / kPixels) {
            points.back().y = step.*level;
        } else {
            points.push_back({step.time, points.back().y});
            points.push_back({step.time, step.*level});
        }
    }
    points.push_back({curve.lastTime, points.back().y});
    return points;
}

Axis axisFor(const PlaceAxis& declared, std::span<const RunGroup> groups, float RunSample::*coordinate) {
    if (const auto& range = declared.range)
        return {*range, (range->max - range->min) / 4, Axis::Format::Number, declared.unit};
    double low = 0;
    double high = 0;
    for (const RunGroup& group : groups) {
        for (const RunSample& run : group.runs) {
            low = run.died ? std::min<double>(low, run.*coordinate) : low;
            high = run.died ? std::max<double>(high, run.*coordinate) : high;
        }
    }
    return Axis::covering(low, high * 1.02, Axis::Format::Number, declared.unit);
}

std::vector<float> densityOf(std::span<const chart::Point> points, const chart::Map& map) {
    const auto cellOn = [](const Axis& axis, double value, int cells) {
        const double share = (value - axis.range.min) / (axis.range.max - axis.range.min);
        return static_cast<int>(std::clamp(share * cells, 0.0, cells - 1.0));
    };
    std::vector<float> density(chart::Map::kColumns * chart::Map::kRows);
    for (const chart::Point& point : points)
        ++density[cellOn(map.y, point.y, chart::Map::kRows) * chart::Map::kColumns +
                  cellOn(map.x, point.x, chart::Map::kColumns)];
    return density;
}

} // namespace

chart::Chart survivalChart(std::span<const RunGroup> groups) {
    std::vector<SurvivalCurve> curves;
    double longest = 0;
    for (const RunGroup& group : groups) {
        std::vector<Lifetime> lifetimes;
        for (const RunSample& run : group.runs)
            lifetimes.push_back({run.duration, run.died});
        longest = std::max(longest, curves.emplace_back(kaplanMeier(std::move(lifetimes))).lastTime);
    }

    chart::Lines body{
        Axis::covering(0, longest, Axis::Format::Clock), {{0, 1}, 0.5, Axis::Format::Percent}, {}};
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const auto stairs = [&](double SurvivalCurve::Step::*level) {
            return staircase(curves[i], level, longest);
        };
        chart::Lines::Line line{groups[i].pen, stairs(&SurvivalCurve::Step::value), {}, {}};
        // A band round a handful of runs fills the chart and says nothing.
        if (constexpr std::size_t kFewestForBand = 10;
            groups[i].runs.size() >= kFewestForBand && !line.pen.faint) {
            line.low = stairs(&SurvivalCurve::Step::low);
            line.high = stairs(&SurvivalCurve::Step::high);
        }
        body.lines.push_back(std::move(line));
    }
    return {"Survival", std::move(body), noteIfNoRuns(groups)};
}

chart::Chart outcomeChart(std::span<const RunGroup> groups, const GameInfo& game,
                          std::span<const std::string> outcomeNames) {
    std::vector<std::vector<double>> counts;
    for (const RunGroup& group : groups) {
        std::vector<double>& count = counts.emplace_back(outcomeNames.size());
        for (const RunSample& run : group.runs)
            ++count[run.outcome];
    }

    chart::Bars body{{}, {{0, 1}, 0.5, Axis::Format::Percent}, {}};
    for (const RunGroup& group : groups)
        body.sets.push_back({group.pen, {}});
    for (std::size_t outcome = 0; outcome < outcomeNames.size(); ++outcome) {
        const bool isEnding = std::ranges::count(game.endings, outcomeNames[outcome], &Outcome::name) > 0;
        if (!isEnding &&
            std::ranges::all_of(counts, [outcome](const auto& count) { return count[outcome] == 0; }))
            continue;
        body.categories.push_back(game.labelOf(outcomeNames[outcome]));
        for (std::size_t i = 0; i < groups.size(); ++i)
            body.sets[i].values.push_back(counts[i][outcome] / std::max<double>(groups[i].runs.size(), 1));
    }
    return {"What ends a run", std::move(body), noteIfNoRuns(groups)};
}

chart::Chart placeChart(std::span<const RunGroup> groups, const GameInfo& game) {
    constexpr std::size_t kMostDots = 400;
    chart::Map body{axisFor(game.distance, groups, &RunSample::distance),
                    axisFor(game.angle, groups, &RunSample::angle),
                    {}};
    for (const RunGroup& group : groups) {
        std::vector<chart::Point> deaths;
        for (const RunSample& run : group.runs)
            if (run.died)
                deaths.push_back({run.distance, run.angle});
        if (deaths.size() > kMostDots)
            body.layers.push_back({group.pen, {}, densityOf(deaths, body)});
        else if (!deaths.empty())
            body.layers.push_back({group.pen, std::move(deaths), {}});
    }
    std::string whenEmpty = noteIfNoRuns(groups);
    if (whenEmpty.empty() && body.layers.empty())
        whenEmpty = "No run has ended in a crash";
    return {"Where runs end", std::move(body), std::move(whenEmpty)};
}

} // namespace feelbench
