#include "balance/calibrate/Mismatch.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace feelbench::calibrate {
namespace {

/// A half on each side keeps it finite when a count is 0.
double logRatio(double count, double other) {
    return std::log((count + 0.5) / (other + 0.5));
}

struct Scored {
    double points = 0;
    double seconds = 0;
};

Scored scoredIn(std::span<const RunSample> runs) {
    Scored total;
    for (const RunSample& run : runs) {
        if (std::isnan(run.score))
            continue;
        total.points += std::max(run.score, 0.0f);
        total.seconds += run.duration;
    }
    return total;
}

std::vector<double> deathsByCause(std::span<const RunSample> runs, std::size_t causes) {
    std::vector<double> deaths(causes);
    for (const RunSample& run : runs)
        if (run.died && run.outcome < causes)
            ++deaths[run.outcome];
    return deaths;
}

} // namespace

void Mismatch::add(std::span<const RunSample> recorded, std::span<const RunSample> bots) {
    addSurvival(recorded, bots);
    addScores(recorded, bots);
    addCauses(recorded, bots);
}

void Mismatch::addSurvival(std::span<const RunSample> recorded, std::span<const RunSample> bots) {
    struct Ends {
        double runs = 0;
        double deaths = 0;
    };
    struct Moment {
        Ends recorded;
        Ends bots;
    };
    std::map<double, Moment> moments;
    for (const auto& [runs, side] :
         {std::pair(recorded, &Moment::recorded), std::pair(bots, &Moment::bots)}) {
        for (const RunSample& run : runs) {
            Ends& ends = moments[run.duration].*side;
            ++ends.runs;
            ends.deaths += run.died ? 1 : 0;
        }
    }

    auto recordedLeft = static_cast<double>(recorded.size());
    auto botsLeft = static_cast<double>(bots.size());
    for (const auto& [time, moment] : moments) {
        if (recordedLeft == 0 || botsLeft == 0)
            break;
        const double hazard = (moment.recorded.deaths + moment.bots.deaths) / (recordedLeft + botsLeft);
        recordedDeaths_.observed += moment.recorded.deaths;
        recordedDeaths_.expected += hazard * recordedLeft;
        botDeaths_.observed += moment.bots.deaths;
        botDeaths_.expected += hazard * botsLeft;
        recordedLeft -= moment.recorded.runs;
        botsLeft -= moment.bots.runs;
    }
}

void Mismatch::addScores(std::span<const RunSample> recorded, std::span<const RunSample> bots) {
    const Scored theirs = scoredIn(recorded);
    const Scored ours = scoredIn(bots);
    if (theirs.seconds == 0 || ours.seconds == 0)
        return;
    recordedPoints_ += theirs.points * ours.seconds / (theirs.seconds + ours.seconds);
    botPoints_ += ours.points * theirs.seconds / (theirs.seconds + ours.seconds);
}

void Mismatch::addCauses(std::span<const RunSample> recorded, std::span<const RunSample> bots) {
    const std::vector<double> theirs = deathsByCause(recorded, causeGaps_.size());
    const std::vector<double> ours = deathsByCause(bots, causeGaps_.size());
    const double allTheirs = std::reduce(theirs.begin(), theirs.end());
    const double allOurs = std::reduce(ours.begin(), ours.end());
    if (allTheirs == 0 || allOurs == 0)
        return;
    const double weight = allTheirs * allOurs / (allTheirs + allOurs);
    for (std::size_t cause = 0; cause < causeGaps_.size(); ++cause)
        causeGaps_[cause] += weight * (theirs[cause] / allTheirs - ours[cause] / allOurs);
    causeWeight_ += weight;
}

double Mismatch::hazard() const {
    return logRatio(recordedDeaths_.observed, recordedDeaths_.expected) -
           logRatio(botDeaths_.observed, botDeaths_.expected);
}

double Mismatch::scoring() const {
    return logRatio(recordedPoints_, botPoints_);
}

} // namespace feelbench::calibrate
