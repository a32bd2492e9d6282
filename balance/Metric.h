#pragma once

#include "balance/BatchSummary.h"
#include "balance/stats/Estimate.h"
#include "simcore/run/GameDescription.h"

namespace feelbench {

/// A figure of a batch that can be forecast, swept, aimed at or required.
class Metric {
public:
    /// By its name in `simulate`'s JSON, in any letter case: "medianSurvival", "shares.flip". "reach.150" is
    /// the share of runs that last 150 s. Throws InputError with the names that there are.
    static Metric named(std::string_view name, const GameInfo& game);

    /// Those worth a place in a menu, the most telling first.
    static std::vector<Metric> offeredBy(const GameInfo& game);

    const std::string& name() const { return name_; }
    const std::string& label() const { return label_; }
    bool isShare() const { return kind_ == Kind::Share || kind_ == Kind::Reach; }
    bool isMedian() const { return kind_ == Kind::MedianTime; }
    bool isTime() const { return kind_ == Kind::MedianTime || kind_ == Kind::MeanTime; }

    /// Runs that are stopped before so many seconds cannot tell it.
    double secondsNeeded() const { return seconds_; }

    /// With its 95% interval. Where the runs were stopped too soon to bound a median, `high` is unlimited,
    /// and `value` and `low` go no further than the longest run. There must be a run.
    Estimate of(const BatchSummary& batch) const;

    /// What one run adds: the figure is the median, the mean or the sum of these.
    double ofRun(const BatchSummary::Played& run) const;

    /// "44.2 s", "12%".
    std::string format(double value) const;

    bool operator==(const Metric&) const = default;

private:
    enum class Kind { MedianTime, MeanTime, MeanScore, Share, Reach, Count, TotalTime };

    Metric(Kind kind, std::string name, std::string label, std::string outcome = {}, double seconds = 0);

    Kind kind_;
    std::string name_;
    std::string label_;
    std::string outcome_; ///< Empty for any.
    double seconds_;
};

} // namespace feelbench
