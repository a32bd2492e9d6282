#include "balance/playtest/Summary.h"

#include "balance/report/RunCharts.h"
#include "simcore/base/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace feelbench::playtest {
namespace {

using chart::Axis;

chart::Pen penOf(const Findings& findings, std::size_t arm) {
    return {findings.arms[arm].name, chart::paletteColour(arm)};
}

std::string verdictOn(const Preference& preference, const std::string& ahead, const std::string& behind) {
    if (preference.verdict == Preference::Verdict::Clear)
        return fmt::format("{} is preferred to {}", ahead, behind);
    return fmt::format("{} or {}: {}", ahead, behind,
                       preference.verdict == Preference::Verdict::TooFew ? "too few people to tell"
                                                                         : "no clear preference");
}

std::string ratingText(std::string_view scale, const std::optional<Estimate>& rating) {
    return rating ? fmt::format("; {} {:.1f} of {}", scale, rating->value, kTopRating) : "";
}

void addBar(chart::Bars::Set& set, const std::optional<Estimate>& estimate) {
    set.values.push_back(estimate ? estimate->value : std::nan(""));
    set.whiskers.push_back(estimate ? Range{estimate->low, estimate->high} : Range{});
}

chart::Lines::Line survivalLine(chart::Pen pen, const ArmFindings& arm) {
    using Step = SurvivalCurve::Step;
    constexpr int kFewestForBand = 10;
    chart::Lines::Line line{std::move(pen), staircase(arm.survival, &Step::value), {}, {}};
    if (arm.rounds >= kFewestForBand) {
        line.low = staircase(arm.survival, &Step::low);
        line.high = staircase(arm.survival, &Step::high);
    }
    return line;
}

} // namespace

std::string sentenceOn(const Preference& preference, const Findings& findings) {
    const std::string& ahead = findings.arms[preference.arms[0]].name;
    const std::string& behind = findings.arms[preference.arms[1]].name;
    if (preference.people == 0)
        return fmt::format("{} or {}: no answers yet.", ahead, behind);
    const bool isAlone = preference.people == 1;
    return fmt::format("{}. {:.0f}% for {} (95% interval {:.0f} to {:.0f}%{}); {} to {} with {}, from {} {}.",
                       verdictOn(preference, ahead, behind), 100 * preference.share.value, ahead,
                       100 * preference.share.low, 100 * preference.share.high,
                       isAlone ? ", for this person alone" : "", preference.wins[0], preference.wins[1],
                       counted(preference.ties, "tie"), preference.people, isAlone ? "person" : "people");
}

std::string sentenceOn(const ArmFindings& arm) {
    if (arm.rounds == 0)
        return fmt::format("{}: not played yet.", arm.name);
    const std::optional<double> median = arm.survival.median();
    return fmt::format("{}: {}; median survival {}{}{}.", arm.name, counted(arm.rounds, "round"),
                       median ? fmt::format("{:.1f} s", *median) : "not reached",
                       ratingText("difficulty", arm.difficulty), ratingText("fun", arm.fun));
}

std::string commentOf(const Evidence::Judgement& judgement, const Evidence& evidence) {
    const std::string& first = evidence.arms[judgement.arms[0]];
    const std::string& second = evidence.arms[judgement.arms[1]];
    const Choice choice = judgement.answer.choice;
    const std::string& chosen = choice == Choice::First ? first : second;
    return fmt::format("{} played {} and then {}, and chose {}: {}", judgement.person, first, second,
                       choice == Choice::Neither ? "neither" : chosen, judgement.answer.comment);
}

chart::Chart preferenceChart(const Findings& findings) {
    chart::Bars bars{{}, {{0, 1}, 0.5, Axis::Format::Percent, "", "Preferred"}, {}};
    chart::Bars::Set shares{{"Preferred", chart::paletteColour(findings.arms.size())}, {}};
    for (const Preference& preference : findings.preferences) {
        if (preference.people == 0)
            continue;
        bars.categories.push_back(fmt::format("{} over {}", findings.arms[preference.arms[0]].name,
                                              findings.arms[preference.arms[1]].name));
        addBar(shares, preference.share);
    }
    bars.sets = {shares};
    return {"Preference", bars, bars.categories.empty() ? "No answers yet" : "",
            "Each person counts once, and a tie counts half. The whiskers are 95% intervals."};
}

chart::Chart ratingsChart(const Findings& findings) {
    chart::Bars bars{{"Difficulty", "Fun"}, {{0, kTopRating}, 1, Axis::Format::Number, "", "Rating"}, {}};
    bool isRated = false;
    for (std::size_t index = 0; index < findings.arms.size(); ++index) {
        const ArmFindings& arm = findings.arms[index];
        bars.sets.push_back({penOf(findings, index), {}});
        addBar(bars.sets.back(), arm.difficulty);
        addBar(bars.sets.back(), arm.fun);
        isRated = isRated || arm.difficulty || arm.fun;
    }
    return {"Ratings", bars, isRated ? "" : "No ratings yet",
            "From 1 to 5. Each person counts once. The whiskers are 95% intervals."};
}

chart::Chart survivalChart(const Findings& findings) {
    std::vector<chart::Lines::Line> lines;
    double longest = 1;
    for (std::size_t index = 0; index < findings.arms.size(); ++index) {
        const ArmFindings& arm = findings.arms[index];
        if (arm.rounds > 0)
            lines.push_back(survivalLine(penOf(findings, index), arm));
        longest = std::max(longest, arm.survival.lastTime);
    }
    Axis time = Axis::covering(0, longest, Axis::Format::Clock);
    time.title = "Time";
    return {"Length of rounds",
            chart::Lines{time, {{0, 1}, 0.5, Axis::Format::Percent, "", "Still going"}, lines},
            lines.empty() ? "No rounds yet" : "",
            "The share of rounds still going, by Kaplan–Meier, with a 95% band from ten rounds on."};
}

} // namespace feelbench::playtest
