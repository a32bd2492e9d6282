#include "balance/stats/LogRank.h"

#include "balance/stats/Estimate.h"

#include <queue>

#include <Eigen/Cholesky>

#include <algorithm>
#include <unordered_map>

namespace feelbench {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;
using Cohorts = std::span<const Cohort* const>;

/// Steps through the moments of several cohorts together.
class MergedMoments {
public:
    /// A cohort that has a moment now, and the index of that moment.
    struct Ending {
        Index cohort;
        std::size_t moment;
        double deaths;
    };

    explicit MergedMoments(Cohorts cohorts) : atRisk(std::ssize(cohorts)), cohorts_(cohorts) {
        for (Index cohort = 0; cohort < std::ssize(cohorts); ++cohort)
            await(cohort, 0);
    }

    bool advance() {
        for (const Ending& ending : endings)
            await(ending.cohort, ending.moment + 1);
        endings.clear();
        if (coming_.empty())
            return false;
        deaths = 0;
        for (const double now = std::get<0>(coming_.top());
             !coming_.empty() && std::get<0>(coming_.top()) == now; coming_.pop()) {
            const auto [time, cohort, moment] = coming_.top();
            endings.push_back({cohort, moment, cohorts_[cohort]->moments()[moment].deaths});
            deaths += endings.back().deaths;
        }
        allAtRisk = atRisk.sum();
        return true;
    }

    std::vector<Ending> endings;
    VectorXd atRisk;
    double allAtRisk = 0;
    double deaths = 0;

private:
    using Coming = std::tuple<double, Index, std::size_t>;

    void await(Index cohort, std::size_t moment) {
        const std::span<const Cohort::Moment> moments = cohorts_[cohort]->moments();
        atRisk[cohort] = moment < moments.size() ? moments[moment].atRisk : 0;
        if (moment < moments.size())
            coming_.emplace(moments[moment].time, cohort, moment);
    }

    Cohorts cohorts_;
    std::priority_queue<Coming, std::vector<Coming>, std::greater<>> coming_;
};

/// Each cohort's deaths less those expected of it, and their variance.
struct Excess {
    explicit Excess(Index cohorts)
        : deaths(VectorXd::Zero(cohorts)), variance(MatrixXd::Zero(cohorts, cohorts)) {}

    VectorXd deaths;
    MatrixXd variance;
};

/// With c for a moment's variance over its runs at risk squared, cohorts j and k covary by −Σ c n_j n_k. A
/// run of j is in n_j until it ends, so that is the running sum of c n_k, taken once as each run of j ends.
Excess ordinaryExcess(Cohorts cohorts) {
    Excess excess(std::ssize(cohorts));
    VectorXd running = VectorXd::Zero(std::ssize(cohorts));
    double hazard = 0;
    for (MergedMoments now(cohorts); now.advance();) {
        const double all = now.allAtRisk;
        hazard += now.deaths / all;
        running += now.deaths * (all - now.deaths) / std::max(all - 1, 1.0) / (all * all) * now.atRisk;
        for (const auto& [cohort, moment, deaths] : now.endings) {
            const std::span<const Cohort::Moment> moments = cohorts[cohort]->moments().subspan(moment);
            const double ending = moments[0].atRisk - (moments.size() > 1 ? moments[1].atRisk : 0);
            excess.deaths[cohort] += deaths - ending * hazard;
            excess.variance.col(cohort) -= ending * running;
        }
    }
    excess.variance.diagonal().setZero();
    const VectorXd covariances = excess.variance.colwise().sum();
    excess.variance.diagonal() = -covariances; // since the excesses add up to 0
    return excess;
}

/// From each unit's share in the excess deaths (Lin and Wei's score residuals). Also returns how many units.
std::pair<Excess, Index> robustExcess(Cohorts cohorts) {
    std::unordered_map<std::int64_t, Index> columnOfUnit;
    std::vector<std::vector<Index>> columnOfCluster;
    Index units = 0;
    for (const Cohort* cohort : cohorts) {
        std::vector<Index>& columns = columnOfCluster.emplace_back();
        for (const auto& [unit, runs] : cohort->clusters().all()) {
            columns.push_back(unit == Clusters::kAlone ? units
                                                       : columnOfUnit.try_emplace(unit, units).first->second);
            units += columns.back() == units ? 1 : 0;
        }
    }

    const Index count = std::ssize(cohorts);
    MatrixXd residuals = MatrixXd::Zero(count, units);
    std::vector<std::size_t> ended(cohorts.size());
    double hazard = 0;
    VectorXd shares(count);
    VectorXd sharedHazard = VectorXd::Zero(count);
    for (MergedMoments now(cohorts); now.advance();) {
        shares = now.atRisk / now.allAtRisk;
        hazard += now.deaths / now.allAtRisk;
        sharedHazard += now.deaths / now.allAtRisk * shares;
        for (const auto& [group, moment, deaths] : now.endings) {
            const Cohort& cohort = *cohorts[group];
            for (const std::uint32_t run : cohort.runsByTime().subspan(ended[group])) {
                if (cohort.momentOf(run) != moment)
                    break;
                ++ended[group];
                const double died = cohort.lifetimes()[run].died ? 1 : 0;
                auto residual = residuals.col(columnOfCluster[group][cohort.clusters().clusterOf(run)]);
                residual += cohort.weightOf(run) * (sharedHazard - died * shares);
                residual[group] += cohort.weightOf(run) * (died - hazard);
            }
        }
    }
    Excess excess(count);
    excess.deaths = residuals.rowwise().sum();
    for (const auto residual : residuals.colwise())
        excess.variance += residual.lazyProduct(residual.transpose());
    return {excess, units};
}

/// The excesses add up to 0, so their variance is singular. Only the directions that vary count.
LogRank testOf(const Excess& excess, double varianceFreedom) {
    LogRank test{.isRobust = varianceFreedom < kUnlimited};
    const Eigen::LDLT<MatrixXd> factors(excess.variance);
    const VectorXd parts = factors.matrixL().solve(factors.transpositionsP() * excess.deaths);
    for (Index part = 0; part < parts.size(); ++part) {
        if (const double size = factors.vectorD()[part]; size > 1e-9 * std::max(factors.vectorD()[0], 1.0)) {
            test.chiSquare += parts[part] * parts[part] / size;
            ++test.freedom;
        }
    }
    test.p = test.freedom > 0 ? chanceOfChiSquare(test.chiSquare, test.freedom, varianceFreedom) : 1;
    return test;
}

} // namespace

std::optional<LogRank> logRank(Cohorts cohorts) {
    constexpr std::size_t kMostRobustCohorts = 50;
    constexpr double kLeastReachableP = 0.01;
    double varianceFreedom = kUnlimited;
    for (const Cohort* cohort : cohorts)
        if (cohort->clusters().haveRepeats())
            varianceFreedom = std::min(varianceFreedom, cohort->clusters().freedom());
    if (varianceFreedom == kUnlimited)
        return testOf(ordinaryExcess(cohorts), varianceFreedom);
    if (cohorts.size() > kMostRobustCohorts)
        return std::nullopt;

    const auto [excess, units] = robustExcess(cohorts);
    const LogRank test = testOf(excess, varianceFreedom);
    // The square of a sum of n terms is at most n times their sum of squares, so χ² cannot pass n.
    const double leastP =
        chanceOfChiSquare(static_cast<double>(units), std::max(test.freedom, 1), varianceFreedom);
    return leastP <= kLeastReachableP ? std::optional(test) : std::nullopt;
}

} // namespace feelbench
