#include "balance/Terms.h"
#include "balance/report/ChartKinds.h"
#include "balance/report/SurvivalLines.h"

#include <fmt/format.h>

#include <algorithm>

namespace feelbench::runCharts {
namespace {

using chart::Axis;
using Line = chart::Lines::Line;

std::optional<Estimate> valueOf(RevisionFigure figure, const GroupSummary& summary, double horizon) {
    if (figure == RevisionFigure::MeanScore)
        return summary.mean.score;
    if (figure == RevisionFigure::MeanSurvival)
        return summary.meanHoldsUntil >= horizon ? summary.mean.time : std::nullopt;
    const SurvivalCurve& curve = summary.survival;
    if (!curve.median())
        return std::nullopt;
    return Estimate{*curve.median(), 0, curve.medianLow().value_or(0),
                    curve.medianHigh().value_or(curve.lastTime)};
}

std::string labelOf(RevisionFigure figure, const GameInfo& game) {
    if (figure == RevisionFigure::MeanScore)
        return localised("Mean score");
    const std::string duration = localised(game.duration);
    return figure == RevisionFigure::MeanSurvival ? localised("Mean {}", duration)
                                                  : localised("Median {}", duration);
}

} // namespace

chart::Chart survivalChart(const Comparison& comparison) {
    std::vector<Line> lines;
    double longest = 0;
    for (const std::size_t index : drawnGroups(comparison)) {
        const RunGroup& group = comparison.groups[index];
        const SurvivalCurve& curve = comparison.summaries[index].survival;
        longest = std::max(longest, curve.lastTime);
        lines.push_back(
            survivalLine(group.pen, curve, std::ssize(group.runs) >= kFewestRunsForBand && !group.pen.faint));
    }
    return {capitalised(localised(comparison.game->info().duration)),
            survivalLines(std::move(lines), longest),
            {},
            localised("The share of runs still going, by Kaplan–Meier, with a 95% band.")};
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
    const bool ofDeaths = isAboutSurvival(comparison.game->info());
    const Axis rate = titled(ofDeaths ? localised("Deaths a minute") : localised("Endings a minute"),
                             Axis::covering(0, topOf(lines), Axis::Format::Number, "/min"));
    chart::Chart drawn{localised("Difficulty over time"), chart::Lines{timeAxis(longest), rate, lines}};
    if (lines.empty())
        drawn.whenEmpty = ofDeaths ? localised("It takes ten deaths to draw a hazard")
                                   : localised("It takes ten endings to draw a hazard");
    drawn.caption = ofDeaths ? localised("The hazard: deaths a minute among the runs that have got this far, "
                                         "smoothed between sudden changes, with a 95% band.")
                             : localised("The hazard: endings a minute among the runs that have got this "
                                         "far, smoothed between sudden changes, with a 95% band.");
    return drawn;
}

chart::Chart revisionChart(const Comparison& comparison, RevisionFigure figure) {
    const std::vector<std::vector<std::size_t>> presets = revisionsByPreset(comparison);
    std::vector<Line> lines;
    std::vector<std::string> names;
    for (const std::vector<std::size_t>& revisions : presets) {
        const RunGroup& main = comparison.groups[std::ranges::min(revisions)];
        Line line{{main.preset, main.pen.colour}, {}, {}, {}, true};
        for (std::size_t place = 0; place < revisions.size(); ++place) {
            if (const auto value =
                    valueOf(figure, comparison.summaries[revisions[place]], comparison.horizon))
                addPoint(line, static_cast<double>(place), *value);
            if (place == names.size())
                names.push_back(presets.size() == 1
                                    ? comparison.groups[revisions[place]].revision->substr(0, 7)
                                    : fmt::format("#{}", place + 1));
        }
        if (!line.points.empty())
            lines.push_back(std::move(line));
    }

    const std::string title = labelOf(figure, comparison.game->info());
    const Axis x{{-0.5, std::max<double>(names.size(), 1) - 0.5},
                 1,
                 Axis::Format::Number,
                 "",
                 localised("Revision"),
                 names};
    const Axis y = Axis::covering(0, topOf(lines), Axis::Format::Number,
                                  figure == RevisionFigure::MeanScore ? localised("pts") : "s");
    return {localised("{} by revision", title), chart::Lines{x, titled(title, y), lines},
            names.size() < 2 || lines.empty()
                ? localised("Change a value and play again to follow a preset's revisions")
                : "",
            localised(
                "Each preset's revisions in the order in which they were first played, with 95% intervals.")};
}

} // namespace feelbench::runCharts
