#include "balance/report/RunsBehind.h"

#include "balance/Terms.h"

#include <fmt/format.h>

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

Criterion criterionFor(RunChart which, const Comparison& comparison, const chart::Pick& pick) {
    const GameInfo& game = comparison.game->info();
    const char* ended = isAboutSurvival(game) ? "died" : "ended";
    if (which == RunChart::Counts && game.tally) {
        return {fmt::format("counted a “{}”", game.tally->kinds.at(pick.category)),
                [&](const RunSample& run) {
                    return comparison.passesCause(run) && run.tally.at(pick.category) > 0;
                }};
    }
    if (which == RunChart::Causes || which == RunChart::Speeds) {
        const std::uint16_t cause = comparison.causes().at(pick.category);
        const double until = which == RunChart::Causes ? comparison.horizon : kUnlimited;
        return {fmt::format("ended by “{}”", comparison.labelOf(cause)), [=](const RunSample& run) {
                    return run.died && run.outcome == cause && run.duration <= until;
                }};
    }
    if (which == RunChart::Scores) {
        const Range scores{std::floor(pick.x.min), std::ceil(pick.x.max)};
        return {fmt::format("scored {} to {}", scores.min, scores.max - 1),
                [&, scores](const RunSample& run) {
                    return comparison.passesCause(run) && within(scores, run.score);
                }};
    }
    if (which == RunChart::Places) {
        return {fmt::format("{} at {:.4g} to {:.4g} {} and {:.4g} to {:.4g} {}", ended, pick.x.min,
                            pick.x.max, game.distance.unit, pick.y.min, pick.y.max, game.angle.unit),
                [&](const RunSample& run) {
                    return comparison.countsAsDeath(run) && within(pick.x, run.distance) &&
                           within(pick.y, run.angle);
                }};
    }
    return {
        fmt::format("{} between {:.1f} and {:.1f} s", ended, pick.x.min, pick.x.max),
        [&](const RunSample& run) { return comparison.countsAsDeath(run) && pick.x.contains(run.duration); }};
}

PickedRuns runsOfRevision(const Comparison& comparison, const chart::Pick& pick) {
    const auto place = static_cast<std::size_t>(std::max(std::round((pick.x.min + pick.x.max) / 2), 0.0));
    PickedRuns picked{fmt::format("{}: revision #{}", pick.pen.value_or("All"), place + 1), {}};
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
    const Criterion criterion = criterionFor(which, comparison, pick);
    PickedRuns picked{fmt::format("{}: {}", pick.pen.value_or("All"), criterion.description), {}};
    const bool hasAsides = which != RunChart::Hazard && which != RunChart::Counts;
    for (const std::size_t index : hasAsides ? drawnGroups(comparison) : comparison.compared)
        if (const RunGroup& group = comparison.groups[index]; !pick.pen || group.pen.name == *pick.pen)
            for (const RunSample& run : group.runs)
                if (criterion.holds(run))
                    picked.ids.push_back(run.id);
    return picked;
}

} // namespace feelbench
