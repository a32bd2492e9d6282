#include "app/core/calibrate/CalibrateReport.h"

#include "balance/Phrases.h"
#include "balance/Terms.h"
#include "balance/report/SurvivalLines.h"
#include "simcore/base/Text.h"
#include "telemetry/Series.h"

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
    return joined(names);
}

std::string describeGreed(const Calibration& calibration) {
    const calibrate::Fit& fit = calibration.fit;
    const double greed = fit.dials.player().get("risk.greed");
    if (!fit.usedCauses)
        return fit.usedScores
                   ? localised("Greed is {}, from scores.", greed)
                   : localised("Greed is {}, the casual bot's, for want of scores and causes.", greed);
    if (isAboutSurvival(calibration.game->info()))
        return fit.usedScores ? localised("Greed is {}, from scores and causes of death.", greed)
                              : localised("Greed is {}, from causes of death alone.", greed);
    return fit.usedScores ? localised("Greed is {}, from scores and endings.", greed)
                          : localised("Greed is {}, from endings alone.", greed);
}

} // namespace

std::string_view nameOf(Finding finding) {
    // Translators: how well a fitted bot matches recorded runs.
    constexpr std::array kNames{translatable("too few runs"), translatable("close"), translatable("unclear"),
                                translatable("poor")};
    return kNames.at(static_cast<std::size_t>(finding));
}

std::string describeFit(const Calibration& calibration) {
    constexpr std::size_t kMostNamed = 3;
    const calibrate::Fit& fit = calibration.fit;
    std::vector<std::string> players;
    for (const std::string& player : calibration.runs.players)
        if (players.size() <= kMostNamed)
            players.push_back(players.size() < kMostNamed ? inQuotes(player) : localised("others"));
    return joinedSentences(std::array{
        // Translators: "300 runs", and whose they are.
        localised("Fitted to {} of {}.", counted(calibration.runs.count, "run"), joined(players)),
        localised("Skill is {:.2f}, where the novice is −1, the casual bot 0 and the expert 1.",
                  fit.dials.skill),
        describeGreed(calibration),
        fit.usedPresets ? localised("Haste is {:+.2f}, where more is quicker and sloppier.", fit.dials.haste)
                        : localised("Runs on a second preset would tell slow players from sloppy ones.")});
}

std::string judgeFit(const Calibration& calibration) {
    const calibrate::Fit& fit = calibration.fit;
    std::vector<std::string> sentences;
    const auto say = [&](Finding finding, std::string_view sentence) {
        if (const std::string names = presetsWith(calibration, finding); !names.empty())
            sentences.push_back(localised(fmt::runtime(sentence), names, 100 * Agreement::kCloseGap));
    };
    say(Finding::Poor,
        translatable("The fit is poor on {}: the curves differ by more than chance explains."));
    say(Finding::Close,
        translatable("The fit is close on {}: the curves stay within {:.0f} points of each other."));
    say(Finding::Unclear,
        translatable("The fit is unclear on {}: the curves differ, but that may be chance."));
    say(Finding::TooFew, translatable("There are too few runs to judge it on {}."));
    if (fit.dials.skill <= Dials::kSkill.min || fit.dials.skill >= Dials::kSkill.max)
        sentences.push_back(
            fit.dials.skill < 0
                ? localised("Skill is at the end of its range: no bot plays as badly as these runs.")
                : localised("Skill is at the end of its range: no bot plays as well as these runs."));
    sentences.push_back(fit.presets.size() == 1
                            ? localised("One preset cannot show whether the fit carries over to others.")
                            : localised("Expect larger errors on presets unlike these."));
    return joinedSentences(sentences);
}

std::string describeMedian(const SurvivalCurve& curve) {
    const std::optional<double> median = curve.median();
    return median ? fmt::format("{:.1f} s", *median)
                  : localised("over {}", fmt::format("{:.0f} s", curve.lastTime));
}

std::vector<chart::Chart> chartsOf(const Calibration& calibration) {
    const std::string whose = isAllHuman(calibration) ? localised("Human") : localised("Recorded");
    std::vector<chart::Chart> charts;
    for (const Agreement& agreement : calibration.fit.presets) {
        const auto lineOf = [](const std::string& name, std::size_t colour, const SurvivalCurve& curve,
                               bool withBand) {
            return survivalLine(
                {localised("{}, median {}", name, describeMedian(curve)), chart::paletteColour(colour)},
                curve, withBand);
        };
        charts.push_back(
            {fmt::format("{}, {}", agreement.preset, counted(agreement.runs, "run")),
             survivalLines({lineOf(whose, 0, agreement.recorded, agreement.finding != Finding::TooFew),
                            lineOf(localised("Fitted bot"), 1, agreement.fitted, false)},
                           agreement.recorded.lastTime),
             {},
             localised("The share of runs still going, with a 95% band round the recorded ones.")});
    }
    return charts;
}

Preset playerOf(const Calibration& calibration, std::string name) {
    std::vector<std::string> notes{describeFit(calibration), judgeFit(calibration)};
    std::ranges::copy(calibration.runs.notes, std::back_inserter(notes));
    return {nullptr, std::move(name), calibration.fit.dials.player(), joinedSentences(notes)};
}

} // namespace feelbench
