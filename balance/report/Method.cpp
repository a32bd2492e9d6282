#include "balance/report/Method.h"

#include "balance/Terms.h"

namespace feelbench {
namespace {

std::string basisOfVerdicts(const GameInfo& game) {
    if (isJudgedByScore(game))
        return localised("A verdict rests on the difference in mean score. A run that was cut short counts "
                         "with the score that it had.");
    if (isAboutSurvival(game))
        return localised("A verdict rests on the difference in restricted mean. The cause that it names "
                         "accounts for more than half of that difference in time lost.");
    return localised("A verdict rests on the difference in restricted mean.");
}

} // namespace

std::vector<std::string> methodFor(const GameInfo& game) {
    const bool ofDeaths = isAboutSurvival(game);
    std::vector<std::string> points{
        ofDeaths ? localised("A run that reached the time limit or was quit is censored: it lasted at least "
                             "that long, and is not a death.")
                 : localised("A run that reached the time limit or was quit is censored: it lasted at least "
                             "that long, and has no ending."),
        localised("The share of runs still going is Kaplan–Meier's estimate, with Greenwood's variance and a "
                  "band formed on the log scale. The median's interval is where that band crosses a half."),
        localised("The mean time is the restricted mean: the area under that curve up to the stated time."),
        basisOfVerdicts(game),
        localised("The ways for a run to end compete, and their chances are Aalen–Johansen estimates.")};
    if (lastsUntilFailure(game))
        points.push_back(ofDeaths
                             ? localised("The hazard is deaths over time played, smoothed by a kernel.")
                             : localised("The hazard is endings over time played, smoothed by a kernel."));
    if (game.tally)
        // Translators: {} is "Faces".
        points.push_back(localised("{} get Pearson's chi-square test, and are called uneven below p = 0.01.",
                                   game.tally->label));
    points.push_back(
        localised("Runs of one person, or on one seed, are not independent. Variances come from each "
                  "person's or seed's influence, which pairs the groups where they share any."));
    if (!isJudgedByScore(game))
        points.push_back(localised("The log-rank test respects people, and does not use paired seeds."));
    points.insert(points.end(),
                  {localised("Several differences get Bonferroni's intervals and Holm's p-values."),
                   localised("Revisions, players and versions of the rules are kept apart, and a bot's seed "
                             "counts once in a group."),
                   localised("Bots have not been validated against people. They rank presets better than "
                             "they predict anyone's results.")});
    return points;
}

} // namespace feelbench
