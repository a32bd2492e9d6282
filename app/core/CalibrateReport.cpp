#include "app/core/CalibrateReport.h"

#include "balance/report/RunCharts.h"
#include "simcore/base/Text.h"
#include "telemetry/Series.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

using calibrate::Agreement;
using calibrate::Dials;
using Finding = Agreement::Finding;

/// Imported runs may be anybody's, so only those played here are called human.
bool isAllHuman(const Calibration& calibration) {
    return calibration.runs.players == std::vector{std::string(kHumanPlayer)};
}

std::string presetsWith(const Calibration& calibration, Finding finding) {
    std::vector<std::string> names;
    for (const Agreement& agreement : calibration.fit.presets)
        if (agreement.finding == finding)
            names.push_back(agreement.preset);
    return fmt::format("{}", fmt::join(names, ", "));
}

} // namespace

std::string_view nameOf(Finding finding) {
    constexpr std::array kNames{"too few runs", "close", "unclear", "poor"};
    return kNames.at(static_cast<std::size_t>(finding));
}

std::string describeFit(const Calibration& calibration) {
    constexpr std::size_t kMostNamed = 3;
    const calibrate::Fit& fit = calibration.fit;
    std::vector<std::string> players;
    for (const std::string& player : calibration.runs.players)
        if (players.size() <= kMostNamed)
            players.push_back(players.size() < kMostNamed ? inQuotes(player) : "others");
    const char* greed = fit.usedScores && fit.usedCauses ? "from scores and causes of death"
                        : fit.usedScores                 ? "from scores"
                        : fit.usedCauses                 ? "from causes of death alone"
                                                         : "the casual bot's, for want of scores and causes";
    return fmt::format(
        "Fitted to {} of {}. Skill is {:.2f}, where the novice is −1, the casual bot 0 and the "
        "expert 1. Greed is {}, {}. {}",
        counted(calibration.runs.count, "run"), fmt::join(players, ", "), fit.dials.skill,
        fit.dials.player().get("risk.greed"), greed,
        fit.usedPresets
            ? fmt::format("Haste is {:+.2f}, where more is quicker and sloppier.", fit.dials.haste)
            : "Runs on a second preset would tell slow players from sloppy ones.");
}

std::string judgeFit(const Calibration& calibration) {
    const calibrate::Fit& fit = calibration.fit;
    std::vector<std::string> sentences;
    const auto say = [&](Finding finding, std::string_view sentence) {
        if (const std::string names = presetsWith(calibration, finding); !names.empty())
            sentences.push_back(fmt::format(fmt::runtime(sentence), names, 100 * Agreement::kCloseGap));
    };
    say(Finding::Poor, "The fit is poor on {}: the curves differ by more than chance explains.");
    say(Finding::Close, "The fit is close on {}: the curves stay within {:.0f} points of each other.");
    say(Finding::Unclear, "The fit is unclear on {}: the curves differ, but that may be chance.");
    say(Finding::TooFew, "There are too few runs to judge it on {}.");
    if (fit.dials.skill <= Dials::kSkill.min || fit.dials.skill >= Dials::kSkill.max)
        sentences.push_back(fmt::format("Skill is at the end of its range: no bot plays as {} as these runs.",
                                        fit.dials.skill < 0 ? "badly" : "well"));
    sentences.emplace_back(fit.presets.size() == 1
                               ? "One preset cannot show whether the fit carries over to others."
                               : "Expect larger errors on presets unlike these.");
    return fmt::format("{}", fmt::join(sentences, " "));
}

std::string describeMedian(const SurvivalCurve& curve) {
    const std::optional<double> median = curve.median();
    return median ? fmt::format("{:.1f} s", *median) : fmt::format("over {:.0f} s", curve.lastTime);
}

std::vector<chart::Chart> chartsOf(const Calibration& calibration) {
    using Step = SurvivalCurve::Step;
    const char* whose = isAllHuman(calibration) ? "Human" : "Recorded";
    std::vector<chart::Chart> charts;
    for (const Agreement& agreement : calibration.fit.presets) {
        const auto lineOf = [](const char* name, std::size_t colour, const SurvivalCurve& curve) {
            const chart::Pen pen{fmt::format("{}, median {}", name, describeMedian(curve)),
                                 chart::paletteColour(colour)};
            return chart::Lines::Line{pen, staircase(curve, &Step::value), {}, {}};
        };
        chart::Lines::Line recorded = lineOf(whose, 0, agreement.recorded);
        if (agreement.finding != Finding::TooFew) {
            recorded.low = staircase(agreement.recorded, &Step::low);
            recorded.high = staircase(agreement.recorded, &Step::high);
        }
        chart::Axis time = chart::Axis::covering(0, agreement.recorded.lastTime, chart::Axis::Format::Clock);
        time.title = "Time";
        const chart::Axis going{{0, 1}, 0.5, chart::Axis::Format::Percent, {}, "Still going"};
        charts.push_back({fmt::format("{}, {}", agreement.preset, counted(agreement.runs, "run")),
                          chart::Lines{time, going, {recorded, lineOf("Fitted bot", 1, agreement.fitted)}},
                          {},
                          "The share of runs still going, with a 95% band round the recorded ones."});
    }
    return charts;
}

Preset playerOf(const Calibration& calibration, std::string name) {
    std::vector<std::string> notes{describeFit(calibration), judgeFit(calibration)};
    std::ranges::copy(calibration.runs.notes, std::back_inserter(notes));
    return {nullptr, std::move(name), calibration.fit.dials.player(),
            fmt::format("{}", fmt::join(notes, " "))};
}

} // namespace feelbench
