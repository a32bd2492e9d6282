#pragma once

#include "simcore/run/RunSample.h"

#include <span>
#include <vector>

namespace feelbench::calibrate {

/// How recorded runs differ from a bot's. Runs are only ever compared with runs of the same values, and
/// the comparisons are pooled, so that many small sets count as much as one large one.
class Mismatch {
public:
    /// Outcomes from `causes` on are not the game's own, and say nothing about the cause of a death.
    explicit Mismatch(std::size_t causes) : causeGaps_(causes) {}

    void add(std::span<const RunSample> recorded, std::span<const RunSample> bots);

    /// The log of the ratio of hazards, from the stratified log-rank test's observed and expected deaths.
    double hazard() const;

    /// The log of the ratio of points a second (Mantel and Haenszel's). It is 0 without scores.
    double scoring() const;

    /// The difference in the share of deaths that has that cause. It is 0 without causes.
    double cause(std::size_t cause) const { return causeWeight_ > 0 ? causeGaps_[cause] / causeWeight_ : 0; }

private:
    struct Deaths {
        double observed = 0;
        double expected = 0;
    };

    void addSurvival(std::span<const RunSample> recorded, std::span<const RunSample> bots);
    void addScores(std::span<const RunSample> recorded, std::span<const RunSample> bots);
    void addCauses(std::span<const RunSample> recorded, std::span<const RunSample> bots);

    Deaths recordedDeaths_;
    Deaths botDeaths_;
    double recordedPoints_ = 0;
    double botPoints_ = 0;
    std::vector<double> causeGaps_;
    double causeWeight_ = 0;
};

} // namespace feelbench::calibrate
