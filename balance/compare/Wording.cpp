#include "balance/compare/Wording.h"

#include "balance/Phrases.h"
#include "balance/Terms.h"
#include "balance/compare/Caveats.h"
#include "balance/compare/Figures.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace feelbench {
namespace {

/// Puts one contrast into a sentence.
class Sentence {
public:
    Sentence(const Comparison& comparison, const Contrast& contrast)
        : comparison_(comparison), contrast_(contrast), pair_{contrast.group, comparison.compared[0]},
          name_(comparison.groups[pair_[0]].pen.name), baseline_(comparison.groups[pair_[1]].pen.name),
          gap_(contrast.judged().estimate) {}

    std::string text() const {
        using enum Contrast::Finding;
        if (contrast_.finding == TooFew)
            return tooFew();
        if (!contrast_.isOfScore && comparison_.hasNoEndings(pair_[0]) && comparison_.hasNoEndings(pair_[1]))
            return noEndings();
        if (contrast_.finding == Unclear)
            // Translators: {2} is "95% interval -3 to +5 s", and {3} is "40 more runs" or "5 more people".
            return localised(
                "It is too early to tell {0} from {1} ({2}): about {3} on each should settle it.", name_,
                baseline_, signedInterval(), moreNeeded());
        if (contrast_.finding == Alike)
            return alike();
        if (contrast_.isOfScore)
            return scoreGap();
        return lastsUntilFailure(comparison_.game->info()) ? survivalGap() : durationGap();
    }

private:
    std::string tooFew() const {
        // Translators: the last is "8 more runs" or "2 more people".
        return contrast_.needsPeople
                   ? localised("There are too few people to compare {} with {}: it takes at least {}.", name_,
                               baseline_, moreNeeded())
                   : localised("There are too few runs to compare {} with {}: it takes at least {}.", name_,
                               baseline_, moreNeeded());
    }

    std::string noEndings() const {
        const std::string horizon = briefNumber(comparison_.horizon);
        if (const std::optional<std::uint16_t> cause = comparison_.onlyCause)
            return localised("No run of {} or {} ended by “{}” in the first {} s.", name_, baseline_,
                             comparison_.labelOf(*cause), horizon);
        return localised(
            "No run of {} or {} ended in the first {} s: it takes longer runs to tell them apart.", name_,
            baseline_, horizon);
    }

    std::string alike() const {
        const double percent = 100 * Contrast::kNegligible;
        if (contrast_.isOfScore)
            return localised("{} scores as much as {} on average, to within {:.0f}% ({}).", name_, baseline_,
                             percent, signedInterval());
        // Translators: {2} is "on average" or "on average over the first 300 s", and {4} the interval.
        return localised("{0} lasts as long as {1} {2}, to within {3:.0f}% ({4}).", name_, baseline_,
                         average(), percent, signedInterval());
    }

    std::string scoreGap() const {
        // Translators: a preset, points, another preset, and "95% interval 3 to 5".
        return isLess() ? localised("{} scores {} less than {} on average ({}).", name_, size(), baseline_,
                                    sizeInterval())
                        : localised("{} scores {} more than {} on average ({}).", name_, size(), baseline_,
                                    sizeInterval());
    }

    std::string durationGap() const {
        const std::string duration = localised(comparison_.game->info().duration);
        if (isLess())
            // Translators: {0} is "time to settle", {1} and {3} are presets, {4} is "on average", {5} the
            // interval.
            return localised("The {0} of {1} is {2} s shorter than that of {3} {4} ({5}).", duration, name_,
                             size(), baseline_, average(), sizeInterval());
        return localised("The {0} of {1} is {2} s longer than that of {3} {4} ({5}).", duration, name_,
                         size(), baseline_, average(), sizeInterval());
    }

    std::string survivalGap() const {
        if (!contrast_.mainCause)
            // Translators: {0} and {2} are presets, {3} is "on average", and {4} the interval.
            return isLess() ? localised("{0} ends {1} s sooner than {2} {3} ({4}).", name_, size(), baseline_,
                                        average(), sizeInterval())
                            : localised("{0} lasts {1} s longer than {2} {3} ({4}).", name_, size(),
                                        baseline_, average(), sizeInterval());
        const std::string cause = comparison_.labelOf(*contrast_.mainCause);
        if (isLess())
            // Translators: {0} and {2} are presets, {3} is "on average", {4} the interval, {5} a cause of
            // death.
            return localised(
                "{0} ends {1} s sooner than {2} {3} ({4}), mostly through more time lost to “{5}”.", name_,
                size(), baseline_, average(), sizeInterval(), cause);
        return localised("{0} lasts {1} s longer than {2} {3} ({4}), mostly through less time lost to “{5}”.",
                         name_, size(), baseline_, average(), sizeInterval(), cause);
    }

    /// The horizon is named if it leaves out part of a run, or if most of a group's runs reach it.
    std::string average() const {
        const bool isCut = std::ranges::any_of(pair_, [this](std::size_t group) {
            const SurvivalCurve& curve = comparison_.summaries[group].survival;
            return curve.lastTime > comparison_.horizon || !curve.median();
        });
        return isCut ? localised("on average over the first {} s", briefNumber(comparison_.horizon))
                     : localised("on average");
    }

    bool isLess() const { return gap_.value < 0; }
    std::string size() const { return figureAsIn(gap_, std::abs(gap_.value)); }

    std::string sizeInterval() const {
        const std::string low = figureAsIn(gap_, isLess() ? -gap_.high : gap_.low);
        const std::string high = figureAsIn(gap_, isLess() ? -gap_.low : gap_.high);
        return contrast_.isOfScore ? localised("95% interval {} to {}", low, high)
                                   : localised("95% interval {} to {} s", low, high);
    }

    std::string signedInterval() const {
        const std::string low = figureAsIn(gap_, gap_.low, Sign::Always);
        const std::string high = figureAsIn(gap_, gap_.high, Sign::Always);
        return contrast_.isOfScore ? localised("95% interval {} to {} in score", low, high)
                                   : localised("95% interval {} to {} s", low, high);
    }

    /// An estimate of effort deserves two digits at most.
    std::string moreNeeded() const {
        const auto needed = static_cast<double>(contrast_.moreNeeded);
        const double step = std::pow(10, std::max(std::floor(std::log10(needed)) - 1, 0.0));
        const long long rounded = std::llround(std::ceil(needed / step) * step);
        if (contrast_.needsPeople)
            return rounded == 1 ? localised("1 more person") : localised("{} more people", rounded);
        return rounded == 1 ? localised("1 more run") : localised("{} more runs", fmt::group_digits(rounded));
    }

    const Comparison& comparison_;
    const Contrast& contrast_;
    std::array<std::size_t, 2> pair_; ///< The group, and then the baseline.
    const std::string& name_;
    const std::string& baseline_;
    const Estimate& gap_;
};

std::string descriptionOf(const Comparison& comparison, std::size_t index) {
    const GameInfo& game = comparison.game->info();
    const std::string& name = comparison.groups[index].pen.name;
    const GroupSummary& summary = comparison.summaries[index];
    const std::string runs = counted(std::ssize(comparison.groups[index].runs), "run");
    if (isJudgedByScore(game) && summary.meanScore)
        // Translators: the last is "300 runs".
        return localised("The mean score of {} is {}, over {}.", name, withInterval(*summary.meanScore),
                         runs);
    const std::string median = medianWithInterval(summary.survival);
    if (lastsUntilFailure(game))
        // Translators: a preset, "44.2 (41.0 to 47.5)" or "over 300", and "300 runs".
        return localised("The median run of {} lasts {} s, over {}.", name, median, runs);
    // Translators: "time to settle", a preset, a figure, and "300 runs".
    return localised("The median {} of {} is {} s, over {}.", localised(game.duration), name, median, runs);
}

} // namespace

std::string verdictOn(const Comparison& comparison, const Contrast& contrast) {
    return joinedSentences(std::array{Sentence(comparison, contrast).text(),
                                      contrast.isOfScore ? caveatOnScores(comparison, contrast) : ""});
}

std::vector<std::string> verdicts(const Comparison& comparison) {
    std::vector<std::string> sentences;
    for (const Contrast& contrast : comparison.contrasts)
        sentences.push_back(verdictOn(comparison, contrast));
    if (comparison.compared.size() == 1)
        sentences.push_back(descriptionOf(comparison, comparison.compared[0]));
    if (const std::optional<TallyInfo>& tally = comparison.game->info().tally)
        for (const std::size_t index : comparison.compared)
            // Translators: "Faces", a preset, and a test of whether they are even.
            sentences.push_back(
                localised("{} of {}: {}.", tally->label, comparison.groups[index].pen.name,
                          describe(comparison.summaries[index].tally.evenness(tally->kinds.size()))));
    return sentences;
}

std::vector<std::string> smallPrint(const Comparison& comparison) {
    std::vector<std::string> lines;
    if (!comparison.compared.empty())
        // Translators: the first is "the casual bot" or "people".
        lines.push_back(localised(
            "These are runs of {}. Means and causes count the first {} s. Brackets hold 95% intervals.",
            comparison.player, briefNumber(comparison.horizon)));
    if (std::ranges::any_of(comparison.contrasts,
                            [](const Contrast& contrast) { return contrast.time.isPaired; }))
        lines.push_back(localised("Differences are paired where both groups have the same seeds or people."));
    if (comparison.contrasts.size() > 1)
        lines.push_back(localised("Their intervals and p are corrected for {} comparisons.",
                                  comparison.contrasts.size()));
    if (const auto& test = comparison.logRank;
        test && test->freedom > 0 && !isJudgedByScore(comparison.game->info())) {
        const std::string figures = describeChiSquare(test->chiSquare, test->freedom, test->p);
        lines.push_back(test->isRobust ? localised("Log-rank test with robust variance: {}.", figures)
                                       : localised("Log-rank test: {}.", figures));
    }
    lines.insert(lines.end(), comparison.notes.begin(), comparison.notes.end());
    return lines;
}

} // namespace feelbench
