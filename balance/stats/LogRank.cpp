#include "balance/stats/LogRank.h"

#include "balance/stats/Estimate.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <map>
#include <numeric>

namespace feelbench {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Cohorts = std::span<const Cohort* const>;

/// Steps through the moments of several cohorts together.
class Sweep {
public:
    explicit Sweep(Cohorts cohorts)
        : shares(std::ssize(cohorts)), deaths(std::ssize(cohorts)), cohorts_(cohorts), next_(cohorts.size()) {
    }

    bool advance() {
        time = kUnlimited;
        for (std::size_t group = 0; group < cohorts_.size(); ++group)
            time = std::min(time, nextOf(group).time);
        for (std::size_t group = 0; group < cohorts_.size(); ++group) {
            const Cohort::Moment moment = nextOf(group);
            shares[static_cast<Eigen::Index>(group)] = moment.atRisk;
            deaths[static_cast<Eigen::Index>(group)] = moment.time == time ? moment.deaths : 0;
            next_[group] += moment.time == time ? 1 : 0;
        }
        atRisk = shares.sum();
        shares /= atRisk;
        return time < kUnlimited;
    }

    double time = 0;
    double atRisk = 0;
    VectorXd shares; ///< Of those at risk.
    VectorXd deaths;

private:
    Cohort::Moment nextOf(std::size_t group) const {
        const std::span<const Cohort::Moment> moments = cohorts_[group]->moments();
        return next_[group] < moments.size() ? moments[next_[group]] : Cohort::Moment{kUnlimited};
    }

    Cohorts cohorts_;
    std::vector<std::size_t> next_;
};

/// The variance of the excess deaths, from each unit's share in them (Lin and Wei's score residuals).
MatrixXd robustVariance(Cohorts cohorts) {
    const Eigen::Index count = std::ssize(cohorts);
    MatrixXd variance = MatrixXd::Zero(count, count);
    std::map<std::int64_t, VectorXd> byUnit;
    std::vector<std::size_t> ended(cohorts.size());
    double hazard = 0;
    VectorXd sharedHazard = VectorXd::Zero(count);
    VectorXd residual(count);
    for (Sweep sweep(cohorts); sweep.advance();) {
        hazard += sweep.deaths.sum() / sweep.atRisk;
        sharedHazard += sweep.deaths.sum() / sweep.atRisk * sweep.shares;
        for (std::size_t group = 0; group < cohorts.size(); ++group) {
            const Cohort& cohort = *cohorts[group];
            for (const std::uint32_t run : cohort.runsByTime().subspan(ended[group])) {
                if (cohort.lifetimes()[run].time > sweep.time)
                    break;
                ++ended[group];
                const double died = cohort.lifetimes()[run].died ? 1 : 0;
                residual = sharedHazard - died * sweep.shares;
                residual[static_cast<Eigen::Index>(group)] += died - hazard;
                if (const auto unit = cohort.clusters()[cohort.clusterOf(run)].unit; unit == Lifetime::kAlone)
                    variance.noalias() += residual * residual.transpose();
                else
                    byUnit.try_emplace(unit, VectorXd::Zero(count)).first->second += residual;
            }
        }
    }
    for (const auto& [unit, sum] : byUnit)
        variance.noalias() += sum * sum.transpose();
    return variance;
}

} // namespace

LogRank logRank(Cohorts cohorts) {
    const Eigen::Index count = std::ssize(cohorts);
    VectorXd excess = VectorXd::Zero(count); // deaths seen, less those expected
    MatrixXd variance = MatrixXd::Zero(count, count);
    for (Sweep sweep(cohorts); sweep.advance();) {
        const double deaths = sweep.deaths.sum();
        const double spread = deaths * (sweep.atRisk - deaths) / std::max(sweep.atRisk - 1, 1.0);
        excess += sweep.deaths - deaths * sweep.shares;
        variance.diagonal() += spread * sweep.shares;
        variance -= (spread * sweep.shares).lazyProduct(sweep.shares.transpose());
    }

    LogRank test;
    test.isRobust = std::ranges::any_of(cohorts, &Cohort::isClustered);
    // The excesses add up to 0, so the variance is singular. Only the directions that vary count.
    const Eigen::LDLT<MatrixXd> factors(test.isRobust ? robustVariance(cohorts) : variance);
    const VectorXd parts = factors.matrixL().solve(factors.transpositionsP() * excess);
    for (Eigen::Index part = 0; part < count; ++part) {
        if (const double size = factors.vectorD()[part]; size > 1e-9 * std::max(factors.vectorD()[0], 1.0)) {
            test.chiSquare += parts[part] * parts[part] / size;
            ++test.freedom;
        }
    }
    double varianceFreedom = kUnlimited;
    for (const Cohort* cohort : cohorts)
        if (cohort->isClustered())
            varianceFreedom = std::min(varianceFreedom, cohort->freedom());
    test.p = test.freedom > 0 ? chanceOfChiSquare(test.chiSquare, test.freedom, varianceFreedom) : 1;
    return test;
}

std::vector<double> correctedForMany(std::span<const double> ps) {
    std::vector<std::size_t> order(ps.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [ps](std::size_t index) { return ps[index]; });
    std::vector<double> corrected(ps.size());
    double highest = 0;
    auto left = static_cast<double>(ps.size());
    for (const std::size_t index : order)
        corrected[index] = highest = std::clamp(left-- * ps[index], highest, 1.0);
    return corrected;
}

} // namespace feelbench
