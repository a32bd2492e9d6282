#include "balance/compare/Caveats.h"

#include "balance/Phrases.h"
#include "balance/Terms.h"
#include "simcore/base/Text.h"

#include <array>

namespace feelbench {
namespace {

std::string caveatOnHorizon(const Comparison& comparison, std::size_t index) {
    const std::string& name = comparison.nameOf(index);
    const GroupSummary& summary = comparison.summaries[index];
    const std::string known = briefNumber(summary.survival.lastTime);
    const std::string horizon = briefNumber(comparison.horizon);
    const bool isCarriedOn = summary.survival.lastTime < comparison.horizon &&
                             (summary.survival.steps.empty() || summary.survival.steps.back().value > 0);
    if (!isCarriedOn || summary.meanHoldsUntil >= comparison.horizon)
        return !summary.hasEndings && !comparison.onlyCause
                   ? localised("No run of {} ended in the first {} s, so its mean is only a lower bound.",
                               name, horizon)
                   : "";
    return isAboutSurvival(comparison.game->info())
               ? localised("No run of {} went past {} s. Its mean assumes no deaths from then to {} s.", name,
                           known, horizon)
               : localised("No run of {} went past {} s. Its mean assumes no endings from then to {} s.",
                           name, known, horizon);
}

std::string caveatOnPeople(const Comparison& comparison, std::size_t index) {
    const GroupSummary& summary = comparison.summaries[index];
    const std::int64_t unknown = summary.runs - summary.people - summary.retries;
    if (summary.people == 1 && unknown == 0 && summary.retries > 0)
        return localised("One person played all of {}, so its intervals speak for that person alone.",
                         comparison.nameOf(index));
    if (summary.people > 0 && unknown > 0)
        // Translators: a preset, and "3 runs".
        return localised("{} has {} with no person, and each of those counts as much as a person.",
                         comparison.nameOf(index), counted(unknown, "run"));
    return {};
}

std::string caveatOnMissing(const Comparison& comparison, std::size_t index) {
    const GroupSummary& summary = comparison.summaries[index];
    if (summary.judgedRuns == summary.runs || (comparison.onlyCause && comparison.basis != JudgedBy::Time))
        return {};
    const std::string figure = comparison.metric                     ? comparison.metric->name
                               : comparison.basis == JudgedBy::Score ? "score"
                                                                     : "duration";
    // Translators: a preset, "3 runs", and the name of a column.
    return localised("{} has {} with no “{}”, which its verdict leaves out.", comparison.nameOf(index),
                     counted(summary.runs - summary.judgedRuns, "run"), figure);
}

std::string caveatOnEffort(const Comparison& comparison, std::size_t index) {
    const std::optional<Habits>& habits = comparison.habits[index];
    if (!habits || !habits->differsInRunsEach)
        return {};
    const std::string& name = comparison.nameOf(index);
    const std::string& baseline = comparison.nameOf(comparison.compared[0]);
    const double mine = habits->runsEach->value;
    const double theirs = comparison.habits[comparison.compared[0]]->runsEach->value;
    return joinedSentences(std::array{
        mine < theirs ? localised("People play {} less than {}: {:.1f} runs each, against {:.1f}.", name,
                                  baseline, mine, theirs)
                      : localised("People play {} more than {}: {:.1f} runs each, against {:.1f}.", name,
                                  baseline, mine, theirs),
        comparison.options.weighing == Weighing::ByRun
            ? localised(
                  "Each run counts once here, so the verdict may show who stayed, and not what changed.")
            : ""});
}

} // namespace

std::vector<std::string> caveatsOn(const Comparison& comparison) {
    std::vector<std::string> caveats;
    for (const std::size_t index : comparison.compared)
        caveats.insert(caveats.end(),
                       {caveatOnEffort(comparison, index),
                        comparison.hasTimes ? caveatOnHorizon(comparison, index) : "",
                        caveatOnPeople(comparison, index), caveatOnMissing(comparison, index)});
    for (const Contrast& contrast : comparison.contrasts)
        caveats.push_back(caveatOnScores(comparison, contrast));
    std::erase(caveats, "");
    return caveats;
}

std::string caveatOnScores(const Comparison& comparison, const Contrast& contrast) {
    constexpr double kLongestStep = 0.25; // s; a run stops at the first step past its limit
    const auto [shorter, longer] =
        std::ranges::minmax(contrast.group, comparison.compared[0], {},
                            [&](std::size_t group) { return comparison.summaries[group].stoppedAt; });
    const double limit = comparison.summaries[shorter].stoppedAt;
    if (!contrast.difference.score || comparison.summaries[longer].survival.lastTime <= limit + kLongestStep)
        return {};
    return localised("Some runs of {} were stopped at {} s and some of {} went on for longer, so their "
                     "scores are not comparable.",
                     comparison.nameOf(shorter), briefNumber(limit), comparison.nameOf(longer));
}

} // namespace feelbench
