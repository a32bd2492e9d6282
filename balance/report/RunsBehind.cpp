#include "balance/report/RunsBehind.h"

#include "balance/Phrases.h"
#include "balance/Terms.h"
#include "balance/compare/Judged.h"
#include "balance/report/ChartKinds.h"

#include <functional>

namespace feelbench {
namespace {

struct Criterion {
    std::string description;
    std::function<bool(const RunSample&)> holds;
};

bool within(Range range, double value) {
    return value >= range.min && value < range.max;
}

std::string describeSpan(Range span, const PlaceAxis& axis) {
    return localised("{} to {}", briefNumber(span.min),
                     briefNumber(span.max) + (axis.unit.empty() ? "" : " ") + axis.unit);
}

/// The nearest whole x to the middle of a pick.
std::size_t placeOf(const chart::Pick& pick) {
    return static_cast<std::size_t>(std::max(std::round((pick.x.min + pick.x.max) / 2), 0.0));
}

std::optional<Criterion> criterionOfPeople(RunChart which, const Comparison& comparison,
                                           const chart::Pick& pick) {
    if (which == RunChart::Means)
        return Criterion{localised("every run"), [](const RunSample&) { return true; }};
    if (which == RunChart::Segments) {
        const runCharts::ShownSegment shown = runCharts::shownSegments(comparison).at(pick.category);
        const Tag& tag = shown.split->tag;
        const std::optional<std::string>& name = shown.segment->value;
        const auto value =
            name ? static_cast<std::uint32_t>(std::ranges::find(tag.values, *name) - tag.values.begin())
                 : Tag::kNoValue;
        return Criterion{localised("runs where {} is {}", tag.name, nameOf(*shown.segment)),
                         [&tag, value](const RunSample& run) { return tag.valueOf(run) == value; }};
    }
    if (which == RunChart::Attempts) {
        const std::size_t band = std::min(placeOf(pick), Habits::kBandStarts.size() - 1);
        return Criterion{localised("attempt {}", runCharts::nameOfBand(band)), [band](const RunSample& run) {
                             return run.attempt.number > 0 && Habits::bandOf(run.attempt.number) == band;
                         }};
    }
    if (which == RunChart::Returns) {
        const std::size_t day = std::clamp<std::size_t>(placeOf(pick), 1, RunSample::Attempt::kLastDay);
        return Criterion{localised("first runs of those who came back on day {}", day),
                         [day](const RunSample& run) { return (run.attempt.daysPlayed >> day & 1U) != 0; }};
    }
    return std::nullopt;
}

/// Each description goes after a preset's name and a colon, and says which of its runs are listed.
Criterion criterionFor(RunChart which, const Comparison& comparison, const chart::Pick& pick) {
    const GameInfo& game = comparison.game->info();
    const bool ofDeaths = isAboutSurvival(game);
    if (which == RunChart::Counts && game.tally) {
        return {localised("counted a “{}”", game.tally->kinds.at(pick.category)), [&](const RunSample& run) {
                    return comparison.passesCause(run) && run.tally.at(pick.category) > 0;
                }};
    }
    if (which == RunChart::Causes || which == RunChart::Speeds) {
        const std::uint16_t cause = comparison.causes().at(pick.category);
        const double until = which == RunChart::Causes ? comparison.horizon : kUnlimited;
        return {localised("ended by “{}”", comparison.labelOf(cause)), [=](const RunSample& run) {
                    return run.died && run.outcome == cause && run.duration <= until;
                }};
    }
    if (which == RunChart::Scores) {
        const Range scores{std::floor(pick.x.min), std::ceil(pick.x.max)};
        return {localised("scored {} to {}", scores.min, scores.max - 1), [&, scores](const RunSample& run) {
                    return comparison.passesCause(run) && within(scores, run.score);
                }};
    }
    if (which == RunChart::Places) {
        const std::string along = describeSpan(pick.x, game.distance);
        const std::string across = describeSpan(pick.y, game.angle);
        // Translators: two ranges, such as "100 to 150 m".
        return {ofDeaths ? localised("died at {} and {}", along, across)
                         : localised("ended at {} and {}", along, across),
                [&](const RunSample& run) {
                    return comparison.countsAsDeath(run) && within(pick.x, run.distance) &&
                           within(pick.y, run.angle);
                }};
    }
    return {
        ofDeaths ? localised("died between {:.1f} and {:.1f} s", pick.x.min, pick.x.max)
                 : localised("ended between {:.1f} and {:.1f} s", pick.x.min, pick.x.max),
        [&](const RunSample& run) { return comparison.countsAsDeath(run) && pick.x.contains(run.duration); }};
}

PickedRuns runsOfRevision(const Comparison& comparison, const chart::Pick& pick) {
    const std::size_t place = placeOf(pick);
    PickedRuns picked{localised("{}: revision #{}", pick.pen.value_or(localised("All")), place + 1), {}};
    for (const std::vector<std::size_t>& revisions : revisionsByPreset(comparison))
        if (place < revisions.size() && (!pick.pen || comparison.groups[revisions[0]].preset == *pick.pen))
            for (const RunSample& run : comparison.groups[revisions[place]].runs)
                picked.ids.push_back(run.id);
    return picked;
}

} // namespace

PickedRuns runsBehind(RunChart which, const Comparison& comparison, const chart::Pick& pick) {
    if (which == RunChart::Revisions)
        return runsOfRevision(comparison, pick);
    const std::optional<Criterion> ofPeople = criterionOfPeople(which, comparison, pick);
    const Criterion criterion = ofPeople ? *ofPeople : criterionFor(which, comparison, pick);
    PickedRuns picked{localised("{}: {}", pick.pen.value_or(localised("All")), criterion.description), {}};
    const bool hasAsides = !ofPeople && which != RunChart::Hazard && which != RunChart::Counts;
    for (const std::size_t index : hasAsides ? drawnGroups(comparison) : comparison.compared)
        if (const RunGroup& group = comparison.groups[index]; !pick.pen || group.pen.name == *pick.pen)
            for (const RunSample& run : group.runs)
                if (criterion.holds(run))
                    picked.ids.push_back(run.id);
    return picked;
}

} // namespace feelbench
