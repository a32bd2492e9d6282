#include "balance/Phrases.h"
#include "balance/report/ChartKinds.h"

#include <algorithm>

namespace feelbench::runCharts {

using chart::Axis;
using Line = chart::Lines::Line;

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
        const Clusters* clusters = comparison.summaries[index].clusters.get();
        const std::vector<RunSample>& runs = comparison.groups[index].runs;
        for (std::size_t run = 0; run < runs.size(); ++run) {
            if (std::isfinite(runs[run].score) && counts(runs[run])) {
                const double weight = clusters ? clusters->weightOfRun(run) : 1;
                bins[binOf(runs[run].score)] += weight;
                total += weight;
            }
        }
        Line line{comparison.groups[index].pen, {}, {}, {}};
        double edge = scores.min;
        for (const double weight : bins) {
            line.points.push_back({edge, weight / total});
            line.points.push_back({edge += width, weight / total});
        }
        if (total > 0)
            lines.push_back(std::move(line));
    }
    const double end = scores.min + width * static_cast<double>(binOf(scores.max) + 1);
    return {localised("Scores"),
            chart::Lines{
                titled(localised("Score"),
                       Axis::covering(scores.min, end, Axis::Format::Number, localised("pts"))),
                titled(localised("Share of runs"), Axis::covering(0, topOf(lines), Axis::Format::Percent)),
                lines},
            extent ? "" : localised("No run has a score recorded"),
            width == 1 ? localised("The share of runs with each score. A run that was cut short counts with "
                                   "the score that it had.")
                       : localised("The share of runs in each band of {} points. A run that was cut short "
                                   "counts with the score that it had.",
                                   width)};
}

chart::Chart countChart(const Comparison& comparison) {
    const TallyInfo tally = comparison.game->info().tally.value_or(TallyInfo());
    chart::Bars body{tally.kinds, {}, {}};
    std::vector<std::string> caption{localised(
        "The share of each, with a 95% interval, and Pearson's test of whether all are equally likely.")};
    double top = 0;
    for (const std::size_t index : comparison.compared) {
        const TallyTotals& totals = comparison.summaries[index].tally;
        const auto all = static_cast<double>(totals.total());
        if (all == 0)
            continue;
        chart::Bars::Set& set = body.sets.emplace_back(chart::Bars::Set{comparison.groups[index].pen, {}});
        for (std::size_t kind = 0; kind < tally.kinds.size(); ++kind) {
            const Estimate share = shareOf(static_cast<double>(totals.of(kind)) / all, all);
            set.add(share);
            top = std::max(top, share.high);
        }
        caption.push_back(localised("{}: {}.", set.pen.name, describe(totals.evenness(tally.kinds.size()))));
    }
    body.value = titled(localised("Share"), Axis::covering(0, top, Axis::Format::Percent));
    std::string whenEmpty = body.sets.empty() ? localised("No run has counted any") : "";
    return {tally.label, std::move(body), std::move(whenEmpty), joinedSentences(caption)};
}

} // namespace feelbench::runCharts
