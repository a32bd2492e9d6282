#include "balance/compare/Findings.h"

#include "balance/Phrases.h"
#include "balance/Terms.h"
#include "balance/compare/Judged.h"
#include "balance/compare/Wording.h"
#include "simcore/base/Text.h"

#include <algorithm>
#include <cmath>

namespace feelbench {
namespace {

using enum Contrast::Finding;

/// A percentage if the baseline allows one.
std::string sizeOf(const Statistic::Difference& difference, const Comparison& comparison, Sign sign) {
    const auto shown = [sign](double value) { return sign == Sign::Always ? value : std::abs(value); };
    return difference.change
               ? percentAsIn(*difference.change, shown(difference.change->value), sign)
               : judgedFigure(comparison, difference.estimate, shown(difference.estimate.value), sign);
}

/// How far the group is from the baseline, on a scale on which halving and doubling are equally far.
double effectOf(const Contrast& contrast, JudgedBy basis) {
    const auto& difference = contrast.difference[basis];
    if (!difference)
        return 0;
    return difference->change ? std::log1p(difference->change->value) : difference->estimate.value;
}

/// What is claimed of one contrast, before it is put in order.
struct Claim {
    std::size_t contrast = 0;
    std::string text;
    bool isDifference = false;
    bool restsOnSegments = false;
    bool isExploratory = false;
};

class ClaimMaker {
public:
    ClaimMaker(const Comparison& comparison, std::size_t index)
        : comparison_(comparison), contrast_(comparison.contrasts[index]), index_(index),
          name_(comparison.nameOf(contrast_.group)), baseline_(comparison.nameOf(comparison.compared[0])) {}

    Claim claim() const {
        if (contrast_.crossing)
            return {index_, sentenceOnCrossing(comparison_, contrast_), true};
        for (const Split& split : comparison_.splits)
            if (const std::string text = bySegment(split); !text.empty())
                return {index_, text, true, true, split.isExploratory};
        return {index_, overall(), contrast_.finding == Differs};
    }

private:
    /// Without a capital or a stop, since it goes into several kinds of sentence.
    std::string clauseOn(const Results& results) const {
        const Statistic::Difference& difference = *results.contrasts[index_].difference[comparison_.basis];
        const std::string size = sizeOf(difference, comparison_, Sign::IfNegative);
        const bool isLess = difference.estimate.value < 0;
        const GameInfo& game = comparison_.game->info();
        if (comparison_.basis == JudgedBy::Score)
            return isLess ? localised("{} scores {} less than {}", name_, size, baseline_)
                          : localised("{} scores {} more than {}", name_, size, baseline_);
        if (comparison_.basis == JudgedBy::Time && isAboutSurvival(game))
            return isLess ? localised("{} is harder than {}, with runs {} shorter", name_, baseline_, size)
                          : localised("{} is easier than {}, with runs {} longer", name_, baseline_, size);
        const auto figureOf = [&](std::size_t group) {
            return judgedFigure(comparison_, difference.estimate,
                                results.summaries[group].mean[comparison_.basis]->value);
        };
        const std::string what = comparison_.metric ? comparison_.metric->name : localised(game.duration);
        const std::string mine = figureOf(contrast_.group);
        const std::string theirs = figureOf(comparison_.compared[0]);
        // Translators: {1} is "4%", {2} is "time to settle" or a column's name, and {4} and {5} are figures.
        return isLess ? localised("{0} is {1} lower in {2} than {3} ({4} against {5})", name_, size, what,
                                  baseline_, mine, theirs)
                      : localised("{0} is {1} higher in {2} than {3} ({4} against {5})", name_, size, what,
                                  baseline_, mine, theirs);
    }

    std::string overall() const {
        if (contrast_.finding == Differs)
            // Translators: the first is "B is harder than A, with runs 31% shorter".
            return contrast_.mainCause ? localised("{}, mostly because of “{}”.", clauseOn(comparison_),
                                                   comparison_.labelOf(contrast_.mainCause->outcome))
                                       : localised("{}.", clauseOn(comparison_));
        if (contrast_.finding == Alike)
            return localised("{} is within {:.0f}% of {}.", name_, 100 * Contrast::kNegligible, baseline_);
        return localised("It is too early to tell {} from {}.", name_, baseline_);
    }

    /// Of the segments that count, the one whose effect is furthest in that direction.
    template <class Counts>
    const Segment* furthest(const Split& split, double direction, Counts counts) const {
        const Segment* found = nullptr;
        double most = 0;
        for (const Segment& segment : split.segments) {
            const Contrast& contrast = segment.contrasts[index_];
            if (const double effect = direction * effectOf(contrast, comparison_.basis);
                counts(contrast) && effect > most) {
                most = effect;
                found = &segment;
            }
        }
        return found;
    }

    std::string whereItDiffers(const Split& split, double direction) const {
        const Segment* segment = furthest(split, direction, [this](const Contrast& contrast) {
            return contrast.finding == Differs && !contrast.difference[comparison_.basis]->estimate.covers(0);
        });
        // Translators: a tag, its value, and "B is harder than A, with runs 31% shorter".
        return segment
                   ? localised("Where {} is {}, {}.", split.tag.name, nameOf(*segment), clauseOn(*segment))
                   : "";
    }

    /// Nothing, unless the split says more than the overall verdict does.
    std::string bySegment(const Split& split) const {
        if (!split.matters(index_) && (split.isExploratory || contrast_.finding == Differs))
            return {};
        if (contrast_.finding != Differs)
            return joinedSentences(std::array{whereItDiffers(split, -1), whereItDiffers(split, 1)});

        const double direction = std::copysign(1, effectOf(contrast_, comparison_.basis));
        const Segment* most =
            furthest(split, direction, [](const Contrast& one) { return one.finding != TooFew; });
        if (!most)
            return whereItDiffers(split, -direction);
        const std::string clause = clauseOn(comparison_);
        return joinedSentences(std::array{
            // Translators: "B is harder than A, with runs 31% shorter", a tag, and its value.
            split.isExploratory
                ? localised("{}, perhaps most where {} is {}.", clause, split.tag.name, nameOf(*most))
                : localised("{}, most where {} is {}.", clause, split.tag.name, nameOf(*most)),
            whereItDiffers(split, -direction)});
    }

    const Comparison& comparison_;
    const Contrast& contrast_;
    std::size_t index_;
    const std::string& name_;
    const std::string& baseline_;
};

std::vector<Claim> claimsOf(const Comparison& comparison, std::string_view focus) {
    std::vector<Claim> claims;
    for (std::size_t index = 0; index < comparison.contrasts.size(); ++index)
        claims.push_back(ClaimMaker(comparison, index).claim());
    std::ranges::stable_sort(claims, std::greater(), [&](const Claim& claim) {
        const Contrast& contrast = comparison.contrasts[claim.contrast];
        return std::tuple(claim.isDifference, contrast.finding != TooFew,
                          !focus.empty() && comparison.groups[contrast.group].preset == focus,
                          contrast.finding, std::abs(effectOf(contrast, comparison.basis)));
    });
    return claims;
}

std::string markedIf(bool isExploratory, const std::string& text) {
    return isExploratory ? joinedSentences(std::array{text, localised("(The segments are exploratory.)")})
                         : text;
}

std::string sentenceOn(const Split& split, std::size_t index, const Comparison& comparison) {
    const std::string& name = comparison.nameOf(comparison.contrasts[index].group);
    if (!split.matters(index))
        return localised("There is no clear sign that the effect of {} depends on {}.", name, split.tag.name);
    std::vector<std::string> effects;
    for (const Segment& segment : split.segments)
        if (const Contrast& contrast = segment.contrasts[index]; contrast.finding != TooFew)
            // Translators: "-30%", and a tag's value.
            effects.push_back(localised(
                "{} where it is {}", sizeOf(*contrast.difference[comparison.basis], comparison, Sign::Always),
                nameOf(segment)));
    return split.isExploratory ? localised("Exploratory: the effect of {} may depend on {}: {}.", name,
                                           split.tag.name, joinedClauses(effects))
                               : localised("The effect of {} depends on {}: {}.", name, split.tag.name,
                                           joinedClauses(effects));
}

} // namespace

std::vector<Finding> findingsOf(const Comparison& comparison, std::string_view focus) {
    std::vector<Finding> findings;
    for (const Claim& claim : claimsOf(comparison, focus)) {
        const Contrast& contrast = comparison.contrasts[claim.contrast];
        const std::string verdict = verdictOn(comparison, comparison, contrast);
        const bool holdsInPart = claim.isDifference && contrast.finding != Differs;
        Finding finding{markedIf(claim.isExploratory, claim.text),
                        {holdsInPart ? localised("Over all segments: {}", verdict) : verdict}};
        for (const Split& split : comparison.splits)
            if (split.matters(claim.contrast))
                finding.details.push_back(sentenceOn(split, claim.contrast, comparison));
        findings.push_back(std::move(finding));
    }
    return findings;
}

std::string headlineOf(const Comparison& comparison, std::string_view focus) {
    constexpr std::size_t kMostClaims = 3;
    const std::vector<Claim> claims = claimsOf(comparison, focus);
    if (claims.empty())
        return comparison.compared.empty() ? "" : verdicts(comparison).front();
    if (!claims.front().isDifference) // then the verdict is as short, and says what to do
        return verdictOn(comparison, comparison, comparison.contrasts[claims.front().contrast]);
    std::vector<std::string> texts;
    bool isExploratory = false;
    for (const Claim& claim : claims) {
        if (texts.empty() || (claim.restsOnSegments && texts.size() < kMostClaims)) {
            texts.push_back(claim.text);
            isExploratory = isExploratory || claim.isExploratory;
        }
    }
    return markedIf(isExploratory, joinedSentences(texts));
}

std::vector<std::string> afterHeadline(std::vector<std::string> texts, std::string_view headline) {
    for (std::string& text : texts)
        if (text.starts_with(headline))
            text = std::string(trimmed(std::string_view(text).substr(headline.size())));
    std::erase(texts, "");
    return texts;
}

std::vector<std::string> sentencesOn(const Split& split, const Comparison& comparison) {
    std::vector<std::string> sentences;
    for (std::size_t index = 0; index < split.interactions.size(); ++index)
        if (split.isExploratory ? split.matters(index) : split.interactions[index].has_value())
            sentences.push_back(sentenceOn(split, index, comparison));
    return sentences;
}

} // namespace feelbench
