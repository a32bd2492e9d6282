#include "balance/compare/Caveats.h"

#include "balance/Phrases.h"
#include "balance/Terms.h"

namespace feelbench {
namespace {

std::string caveatOnHorizon(const Comparison& comparison, std::size_t index) {
    const std::string& name = comparison.groups[index].pen.name;
    const double knownUntil = comparison.summaries[index].knownUntil;
    const std::string known = briefNumber(knownUntil);
    const std::string horizon = briefNumber(comparison.horizon);
    if (knownUntil >= comparison.horizon)
        return comparison.hasNoEndings(index) && !comparison.onlyCause
                   ? localised("No run of {} ended in the first {} s, so its mean is only a lower bound.",
                               name, horizon)
                   : "";
    return isAboutSurvival(comparison.game->info())
               ? localised("No run of {} went past {} s. Its mean assumes no deaths from then to {} s.", name,
                           known, horizon)
               : localised("No run of {} went past {} s. Its mean assumes no endings from then to {} s.",
                           name, known, horizon);
}

} // namespace

std::vector<std::string> caveatsOn(const Comparison& comparison) {
    std::vector<std::string> caveats;
    for (const std::size_t index : comparison.compared) {
        const RunGroup& group = comparison.groups[index];
        caveats.push_back(caveatOnHorizon(comparison, index));
        if (const std::int64_t retries = comparison.summaries[index].retries;
            retries > 0 && retries + 1 == std::ssize(group.runs))
            caveats.push_back(
                localised("One person played all of {}, so its intervals speak for that person alone.",
                          group.pen.name));
    }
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
    if (!contrast.score || comparison.summaries[longer].survival.lastTime <= limit + kLongestStep)
        return {};
    return localised("Some runs of {} were stopped at {} s and some of {} went on for longer, so their "
                     "scores are not comparable.",
                     comparison.groups[shorter].pen.name, briefNumber(limit),
                     comparison.groups[longer].pen.name);
}

} // namespace feelbench
