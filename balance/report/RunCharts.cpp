#include "balance/report/RunCharts.h"

#include "balance/Terms.h"
#include "balance/report/ChartKinds.h"
#include "simcore/base/Parallel.h"

#include <algorithm>

namespace feelbench {
namespace {

chart::Chart drawRuns(RunChart which, const Comparison& comparison, RevisionFigure figure) {
    using namespace runCharts;
    switch (which) {
    case RunChart::Survival: return survivalChart(comparison);
    case RunChart::Causes: return causeChart(comparison);
    case RunChart::Places: return placeChart(comparison);
    case RunChart::Hazard: return hazardChart(comparison);
    case RunChart::Scores: return scoreChart(comparison);
    case RunChart::Speeds: return speedChart(comparison);
    case RunChart::Counts: return countChart(comparison);
    case RunChart::Means: return metricChart(comparison);
    case RunChart::Segments: return segmentChart(comparison);
    case RunChart::Attempts: return attemptChart(comparison);
    case RunChart::Returns: return returnChart(comparison);
    case RunChart::Revisions: break;
    }
    return revisionChart(comparison, figure);
}

std::vector<RunChart> chartsOfGame(const GameInfo& game) {
    using enum RunChart;
    std::vector charts{Survival, Causes, Places, Hazard, Scores, Speeds, Revisions};
    if (isJudgedByScore(game))
        charts = {Scores, Places, Survival, Causes, Hazard, Speeds, Revisions};
    else if (!lastsUntilFailure(game))
        charts = {Survival, Places, Causes, Scores, Revisions};
    if (game.tally)
        charts.insert(charts.begin() + 1, Counts);
    if (!lastsUntilFailure(game)) // an ending is then no measure of difficulty
        std::erase_if(charts, [](RunChart which) { return which == Hazard || which == Speeds; });
    if (game.distance.label.empty() || game.angle.label.empty())
        std::erase(charts, Places);
    if (game.speed.label.empty())
        std::erase(charts, Speeds);
    return charts;
}

} // namespace

std::vector<RunChart> chartsFor(const Comparison& comparison) {
    using enum RunChart;
    std::vector<RunChart> charts = chartsOfGame(comparison.game->info());
    if (!comparison.hasTimes)
        charts = comparison.basis == JudgedBy::Score ? std::vector{Scores, Means} : std::vector<RunChart>();
    if (comparison.metric)
        charts.insert(charts.begin(), Means);
    if (!comparison.splits.empty())
        charts.insert(charts.begin() + 1, Segments);
    const auto someHave = [&](auto Habits::*points) {
        return std::ranges::any_of(comparison.habits, [points](const std::optional<Habits>& habits) {
            return habits && ((*habits).*points).size() > 1;
        });
    };
    if (someHave(&Habits::byAttempt))
        charts.insert(std::ranges::find(charts, Revisions), Attempts);
    if (someHave(&Habits::returns))
        charts.insert(std::ranges::find(charts, Revisions), Returns);
    return charts;
}

RevisionFigure leadingFigure(const GameInfo& game) {
    if (isJudgedByScore(game))
        return RevisionFigure::MeanScore;
    const bool isMean = !game.metrics.empty() && game.metrics.front() == "meanSurvival";
    return isMean ? RevisionFigure::MeanSurvival : RevisionFigure::MedianSurvival;
}

chart::Chart draw(RunChart which, const Comparison& comparison, RevisionFigure figure) {
    chart::Chart drawn = drawRuns(which, comparison, figure);
    if (comparison.groups.empty())
        drawn.whenEmpty = localised("No runs yet");
    return drawn;
}

std::vector<chart::Chart> drawAll(const Comparison& comparison, RevisionFigure figure) {
    const std::vector<RunChart> kinds = chartsFor(comparison);
    std::vector<chart::Chart> charts(kinds.size());
    inParallel(kinds.size(),
               [&](std::size_t index) { charts[index] = draw(kinds[index], comparison, figure); });
    return charts;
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
