#include "balance/compare/Wording.h"

#include "balance/Terms.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace feelbench {
namespace {

/// Enough to tell the ends of the interval apart, and no more.
int decimalsFor(const Estimate& estimate) {
    const double width = estimate.high - estimate.low;
    return width > 0 ? std::clamp(-static_cast<int>(std::floor(std::log10(width / 4))), 0, 3) : 1;
}

std::string withInterval(const Estimate& estimate, const char* sign = "") {
    const auto number = [&](double value) {
        return fmt::format(fmt::runtime(fmt::format("{{:{}.{}f}}", sign, decimalsFor(estimate))), value);
    };
    if (estimate.standardError == 0)
        return number(estimate.value);
    return fmt::format("{} ({} to {})", number(estimate.value), number(estimate.low), number(estimate.high));
}

std::string medianOf(const SurvivalCurve& curve) {
    const auto end = [](std::optional<double> time) { return time ? fmt::format("{:.1f}", *time) : "?"; };
    if (!curve.median())
        return fmt::format("over {:.4g}", curve.lastTime);
    return fmt::format("{} ({} to {})", end(curve.median()), end(curve.medianLow()), end(curve.medianHigh()));
}

std::string chance(double p) {
    return p < 0.001 ? "< 0.001" : fmt::format("{:.3f}", p);
}

/// An estimate of effort deserves two digits at most.
std::string roughly(const Contrast& contrast) {
    const auto needed = static_cast<double>(contrast.moreNeeded);
    const double step = std::pow(10, std::max(std::floor(std::log10(needed)) - 1, 0.0));
    const long long rounded = std::llround(std::ceil(needed / step) * step);
    if (contrast.needsPeople)
        return rounded == 1 ? "1 more person" : fmt::format("{} more people", rounded);
    return counted(rounded, "more run");
}

std::vector<std::string> rowOf(const Comparison& comparison, std::size_t index, bool withPeople) {
    const GroupSummary& summary = comparison.summaries[index];
    const RunGroup& group = comparison.groups[index];
    std::vector<std::string> row{group.pen.name, group.revision.value_or("").substr(0, 7),
                                 std::to_string(group.runs.size()), std::to_string(summary.deaths)};
    if (withPeople)
        row.insert(row.end(), {std::to_string(summary.people), std::to_string(summary.retries)});
    row.insert(row.end(), {medianOf(summary.survival), withInterval(summary.restrictedMean),
                           summary.meanScore ? withInterval(*summary.meanScore) : ""});

    const auto contrast = std::ranges::find(comparison.contrasts, index, &Contrast::group);
    if (contrast == comparison.contrasts.end())
        row.emplace_back("baseline");
    else if (contrast->finding == Contrast::Finding::TooFew)
        row.emplace_back("too few runs");
    else if (isJudgedByScore(comparison.game->info()))
        row.insert(row.end(), {contrast->score ? withInterval(contrast->score->estimate, "+") : "",
                               contrast->score ? chance(contrast->correctedP) : "",
                               withInterval(contrast->time.estimate, "+")});
    else
        row.insert(row.end(), {withInterval(contrast->time.estimate, "+"), chance(contrast->correctedP),
                               contrast->score ? withInterval(contrast->score->estimate, "+") : ""});
    return row;
}

/// "Quick scores 4.1 less than Stack on average (95% interval 3.2 to 5.0)."
std::string scoreGap(const std::string& name, const std::string& baseline, const Estimate& gap) {
    const bool isLess = gap.value < 0;
    return fmt::format("{0} scores {1:.{6}f} {2} than {3} on average (95% interval {4:.{6}f} to {5:.{6}f}).",
                       name, std::abs(gap.value), isLess ? "less" : "more", baseline,
                       isLess ? -gap.high : gap.low, isLess ? -gap.low : gap.high, decimalsFor(gap));
}

std::string descriptionOf(const Comparison& comparison, std::size_t index) {
    const GameInfo& game = comparison.game->info();
    const std::string& name = comparison.groups[index].pen.name;
    const GroupSummary& summary = comparison.summaries[index];
    const std::string runs = counted(std::ssize(comparison.groups[index].runs), "run");
    if (isJudgedByScore(game) && summary.meanScore)
        return fmt::format("The mean score of {} is {}, over {}.", name, withInterval(*summary.meanScore),
                           runs);
    if (isAboutSurvival(game))
        return fmt::format("The median run of {} lasts {} s, over {}.", name, medianOf(summary.survival),
                           runs);
    return fmt::format("The median {} of {} is {} s, over {}.", game.duration, name,
                       medianOf(summary.survival), runs);
}

} // namespace

std::string verdictOn(const Comparison& comparison, const Contrast& contrast) {
    const std::string& name = comparison.groups[contrast.group].pen.name;
    const std::string& baseline = comparison.groups[comparison.compared[0]].pen.name;
    const GameInfo& game = comparison.game->info();
    const Estimate& gap = contrast.judged().estimate;
    const int decimals = decimalsFor(gap);
    const std::string signedInterval =
        fmt::format("95% interval {:+.{}f} to {:+.{}f}{}", gap.low, decimals, gap.high, decimals,
                    contrast.isOfScore ? " in score" : " s");

    const auto outlastsHorizon = [&comparison](std::size_t group) {
        return comparison.summaries[group].survival.lastTime > comparison.horizon;
    };
    const std::string average = outlastsHorizon(contrast.group) || outlastsHorizon(comparison.compared[0])
                                    ? fmt::format("on average over the first {:.4g} s", comparison.horizon)
                                    : "on average";

    switch (contrast.finding) {
    case Contrast::Finding::TooFew:
        return fmt::format("There are too few {} to compare {} with {}: it takes at least {}.",
                           contrast.needsPeople ? "people" : "runs", name, baseline, roughly(contrast));
    case Contrast::Finding::Unclear:
        return fmt::format("It is too early to tell {} from {} ({}): about {} on each should settle it.",
                           name, baseline, signedInterval, roughly(contrast));
    case Contrast::Finding::Alike:
        if (contrast.isOfScore)
            return fmt::format("{} scores as much as {} on average, to within {:.0f}% ({}).", name, baseline,
                               100 * Contrast::kNegligible, signedInterval);
        return fmt::format("{} lasts as long as {} {}, to within {:.0f}% ({}).", name, baseline, average,
                           100 * Contrast::kNegligible, signedInterval);
    case Contrast::Finding::Differs: break;
    }

    if (contrast.isOfScore)
        return scoreGap(name, baseline, gap);
    const bool isSooner = gap.value < 0;
    if (!isAboutSurvival(game))
        return fmt::format(
            "The {0} of {1} is {2:.{8}f} s {3} than that of {4} {5} (95% interval {6:.{8}f} to {7:.{8}f} s).",
            game.duration, name, std::abs(gap.value), isSooner ? "shorter" : "longer", baseline, average,
            isSooner ? -gap.high : gap.low, isSooner ? -gap.low : gap.high, decimals);
    const std::string cause =
        contrast.mainCause ? fmt::format(", mostly through {} time lost to “{}”", isSooner ? "more" : "less",
                                         comparison.labelOf(*contrast.mainCause))
                           : "";
    return fmt::format("{0} {1} {3:.{6}f} s {2} than {7} {9} (95% interval {4:.{6}f} to {5:.{6}f} s){8}.",
                       name, isSooner ? "ends" : "lasts", isSooner ? "sooner" : "longer", std::abs(gap.value),
                       isSooner ? -gap.high : gap.low, isSooner ? -gap.low : gap.high, decimals, baseline,
                       cause, average);
}

std::vector<std::string> verdicts(const Comparison& comparison) {
    std::vector<std::string> sentences;
    for (const Contrast& contrast : comparison.contrasts)
        sentences.push_back(verdictOn(comparison, contrast));
    if (comparison.compared.size() == 1)
        sentences.push_back(descriptionOf(comparison, comparison.compared[0]));
    if (const std::optional<TallyInfo>& tally = comparison.game->info().tally)
        for (const std::size_t index : comparison.compared)
            sentences.push_back(
                fmt::format("{} of {}: {}.", tally->label, comparison.groups[index].pen.name,
                            describe(comparison.summaries[index].tally.evenness(tally->kinds.size()))));
    return sentences;
}

std::vector<std::string> smallPrint(const Comparison& comparison) {
    std::vector<std::string> lines;
    if (!comparison.compared.empty())
        lines.push_back(
            fmt::format("These are runs of {}. Means and causes count the first {:.4g} s. Brackets "
                        "hold 95% intervals.",
                        comparison.player, comparison.horizon));
    if (std::ranges::any_of(comparison.contrasts,
                            [](const Contrast& contrast) { return contrast.time.isPaired; }))
        lines.emplace_back("Differences are paired where both groups have the same seeds or people.");
    if (comparison.contrasts.size() > 1)
        lines.push_back(fmt::format("Their intervals and p are corrected for {} comparisons.",
                                    comparison.contrasts.size()));
    if (const auto& test = comparison.logRank;
        test && test->freedom > 0 && !isJudgedByScore(comparison.game->info()))
        lines.push_back(fmt::format("Log-rank test{}: χ² = {:.2f} on {} of freedom, p {}{}.",
                                    test->isRobust ? " with robust variance" : "", test->chiSquare,
                                    counted(test->freedom, "degree"), test->p < 0.001 ? "" : "= ",
                                    chance(test->p)));
    lines.insert(lines.end(), comparison.notes.begin(), comparison.notes.end());
    return lines;
}

TextTable summaryTable(const Comparison& comparison) {
    if (comparison.compared.empty())
        return {};
    const bool withPeople = std::ranges::any_of(
        comparison.compared, [&](std::size_t index) { return comparison.summaries[index].people > 0; });
    const GameInfo& game = comparison.game->info();
    TextTable table{{"Preset", "Revision", "Runs", isAboutSurvival(game) ? "Deaths" : "Ended"}};
    if (withPeople)
        table[0].insert(table[0].end(), {"People", "Retries"});
    table[0].insert(table[0].end(), {"Median, s", "Mean, s", "Mean score"});
    if (!comparison.contrasts.empty() && isJudgedByScore(game))
        table[0].insert(table[0].end(), {"Score against baseline", "p", "Mean against baseline, s"});
    else if (!comparison.contrasts.empty())
        table[0].insert(table[0].end(), {"Mean against baseline, s", "p", "Score against baseline"});
    for (const std::size_t index : comparison.compared)
        table.emplace_back(rowOf(comparison, index, withPeople)).resize(table[0].size());
    return table;
}

TextTable differenceTable(const Comparison& comparison) {
    TextTable table{{"Parameter"}};
    std::vector<const RunGroup*> groups;
    for (const std::size_t index : comparison.compared) {
        if (const RunGroup& group = comparison.groups[index]; !group.values.empty()) {
            groups.push_back(&group);
            table[0].push_back(group.pen.name);
        }
    }
    for (const Param& param : comparison.game->schema()) {
        std::vector<std::string> row{param.group + ": " + param.label};
        for (const RunGroup* group : groups) {
            const auto text = group->values.find(param.key);
            row.push_back(param.formatWithUnit(text == group->values.end() ? param.defaultValue
                                                                           : param.parse(text->second)));
        }
        if (param.affects == Affects::Gameplay && std::set(row.begin() + 1, row.end()).size() > 1)
            table.push_back(std::move(row));
    }
    return table.size() > 1 ? table : TextTable();
}

} // namespace feelbench
