#include "balance/report/Method.h"

#include "balance/Terms.h"

namespace feelbench {
namespace {

std::string basisOfVerdicts(const Comparison& comparison) {
    if (comparison.metric)
        return localised("A verdict rests on the difference in the mean of “{}”.", comparison.metric->name);
    if (comparison.basis == JudgedBy::Score)
        return localised("A verdict rests on the difference in mean score. A run that was cut short counts "
                         "with the score that it had.");
    if (isAboutSurvival(comparison.game->info()))
        return localised("A verdict rests on the difference in restricted mean. The cause that it names "
                         "brings over half of the death rate that the harder preset adds.");
    return localised("A verdict rests on the difference in restricted mean.");
}

std::vector<std::string> methodOfTimes(const GameInfo& game) {
    const bool ofDeaths = isAboutSurvival(game);
    std::vector<std::string> points{
        ofDeaths ? localised("A run that reached the time limit or was quit is censored: it lasted at least "
                             "that long, and is not a death.")
                 : localised("A run that reached the time limit or was quit is censored: it lasted at least "
                             "that long, and has no ending."),
        localised("The share of runs still going is Kaplan–Meier's estimate, with Greenwood's variance and a "
                  "band formed on the log scale. The median's interval is where that band crosses a half."),
        localised("The mean time is the restricted mean: the area under that curve up to the stated time."),
        localised("The ways for a run to end compete, and their chances are Aalen–Johansen estimates.")};
    if (lastsUntilFailure(game))
        points.push_back(ofDeaths ? localised("The hazard is deaths over time played, smoothed by a kernel "
                                              "that stops at sudden changes.")
                                  : localised("The hazard is endings over time played, smoothed by a kernel "
                                              "that stops at sudden changes."));
    return points;
}

} // namespace

std::vector<std::string> methodOf(const Comparison& comparison) {
    const GameInfo& game = comparison.game->info();
    std::vector<std::string> points = comparison.hasTimes ? methodOfTimes(game) : std::vector<std::string>();
    points.insert(points.begin(), basisOfVerdicts(comparison));
    if (game.tally)
        // Translators: {} is "Faces".
        points.push_back(localised("{} get Pearson's chi-square test, and are called uneven below p = 0.01.",
                                   game.tally->label));
    points.push_back(
        localised("Runs of one person, or on one seed, are not independent. Variances come from each "
                  "person's or seed's influence, which pairs the groups where they share any."));
    if (comparison.logRank && comparison.basis == JudgedBy::Time)
        points.push_back(localised("The log-rank test respects people, and does not use paired seeds."));
    points.push_back(localised("Several differences get Bonferroni's intervals and Holm's p-values. A "
                               "relative change has Fieller's interval."));
    if (!comparison.splits.empty())
        points.push_back(localised(
            "Whether an effect depends on a tag is Welch's test on the log of its ratio. Tags that nobody "
            "asked about are shown at a false discovery rate of 10%."));
    points.push_back(
        localised("Revisions, players and versions of the rules are kept apart, and a bot's seed "
                  "counts once in a group."));
    if (comparison.hasBots)
        points.push_back(
            localised("Bots have not been validated against people. They rank presets better than "
                      "they predict anyone's results."));
    return points;
}

} // namespace feelbench
