#include "balance/stats/Survival.h"

#include "balance/stats/Estimate.h"

#include <algorithm>
#include <cmath>

namespace feelbench {
namespace {

/// The variance of the log of survival among clusters, kept up to date as runs end.
///
/// With G for Greenwood's sum so far, a cluster's influence is `ended − G × going`. The sum of the
/// squares is then a quadratic in G, whose coefficients change in one term when a run ends.
class RobustVariance {
public:
    explicit RobustVariance(const Clusters& clusters) {
        for (std::size_t cluster = 0; cluster < clusters.size(); ++cluster)
            count(terms_.emplace_back(Term{clusters.leverageOf(cluster), clusters.weightOf(cluster)}), 1);
    }

    void endRun(std::size_t cluster, double weight, double influence) {
        Term& term = terms_[cluster];
        count(term, -1);
        term.ended += weight * influence;
        term.going -= weight;
        count(term, 1);
    }

    double at(double greenwood) const {
        return std::max(constant_ - 2 * linear_ * greenwood + square_ * greenwood * greenwood, 0.0);
    }

private:
    struct Term {
        double leverage;
        double going;
        double ended = 0;
    };

    void count(const Term& term, double sign) {
        constant_ += sign * term.leverage * term.ended * term.ended;
        linear_ += sign * term.leverage * term.ended * term.going;
        square_ += sign * term.leverage * term.going * term.going;
    }

    std::vector<Term> terms_;
    double constant_ = 0;
    double linear_ = 0;
    double square_ = 0;
};

} // namespace

SurvivalCurve kaplanMeier(const Cohort& cohort) {
    std::optional<RobustVariance> robust;
    const Clusters& clusters = cohort.clusters();
    if (clusters.haveRepeats())
        robust.emplace(clusters);
    const double critical = criticalT(0.05, robust ? clusters.freedom() : kUnlimited);

    SurvivalCurve curve;
    curve.lastTime = cohort.lastTime();
    double greenwood = 0;
    std::span<const std::uint32_t> going = cohort.runsByTime();
    for (const Cohort::Moment& moment : cohort.moments()) {
        greenwood += moment.perRunAtRisk();
        for (; robust && !going.empty() && cohort.lifetimes()[going[0]].time == moment.time;
             going = going.subspan(1)) {
            const double ownDeath = cohort.lifetimes()[going[0]].died ? moment.perDeath() : 0;
            robust->endRun(clusters.clusterOf(going[0]), cohort.weightOf(going[0]), ownDeath - greenwood);
        }
        if (moment.deaths == 0)
            continue;

        const double logError = std::sqrt(robust ? robust->at(greenwood) : greenwood);
        const double spread = std::exp(critical * logError);
        curve.steps.push_back({moment.time, moment.survival, moment.survival * logError,
                               moment.survival / spread, std::min(moment.survival * spread, 1.0)});
    }
    return curve;
}

std::optional<double> SurvivalCurve::halvingOf(double Step::*level) const {
    constexpr double kRounding = 1e-9;
    // Once all have died the band has no width, which bounds nothing.
    const auto reached = std::ranges::find_if(steps, [level](const Step& step) {
        return step.*level < 0.5 + kRounding && (level != &Step::high || step.value > 0);
    });
    if (reached == steps.end())
        return std::nullopt;
    if ((*reached).*level < 0.5 - kRounding)
        return reached->time;
    const auto next = std::next(reached);
    const double middle = (reached->time + (next == steps.end() ? lastTime : next->time)) / 2;
    return std::round(middle * 1e9) / 1e9; // so that midway from 2.96 to 2.98 prints as 2.97
}

} // namespace feelbench
