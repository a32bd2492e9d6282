#include "balance/stats/Interaction.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <array>
#include <cmath>

namespace feelbench {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// One side of an effect, and how fast the effect changes with it.
struct Term {
    const Statistic* figure;
    double slope;
};

using Terms = std::array<Term, 2>;

double covarianceOf(const Terms& one, const Terms& other) {
    double sum = 0;
    for (const Term& a : one)
        for (const Term& b : other)
            sum += a.slope * b.slope *
                   (a.figure == b.figure ? a.figure->variance()
                                         : a.figure->covarianceWith(*b.figure).value_or(0));
    return sum;
}

/// Welch's F for means of unequal precision, given their χ² about the weighted mean.
double welchChance(double chiSquare, const VectorXd& variances, const VectorXd& freedoms) {
    const auto count = static_cast<double>(variances.size());
    const VectorXd weights = variances.cwiseInverse() / variances.cwiseInverse().sum();
    const double doubt = ((1 - weights.array()).square() / freedoms.array()).sum() / (count * count - 1);
    return chanceOfChiSquare(chiSquare / (1 + 2 * (count - 2) * doubt), count - 1, 1 / (3 * doubt));
}

} // namespace

Interaction interactionOf(std::span<const SegmentPair> pairs) {
    const bool ofRatios = std::ranges::all_of(
        pairs, [](const SegmentPair& pair) { return pair.group->value() > 0 && pair.baseline->value() > 0; });
    const Index count = std::ssize(pairs);
    std::vector<Terms> terms;
    VectorXd sizes(count);
    VectorXd freedoms(count);
    for (Index index = 0; index < count; ++index) {
        const auto [group, baseline] = pairs[index];
        terms.push_back({Term{group, ofRatios ? 1 / group->value() : 1},
                         Term{baseline, ofRatios ? -1 / baseline->value() : -1}});
        sizes[index] =
            ofRatios ? std::log(group->value() / baseline->value()) : group->value() - baseline->value();
        freedoms[index] = group->minus(*baseline).freedom;
    }
    MatrixXd variance(count, count);
    for (Index row = 0; row < count; ++row)
        for (Index column = 0; column <= row; ++column)
            variance(row, column) = variance(column, row) = covarianceOf(terms[row], terms[column]);
    variance.diagonal().array() +=
        1e-12 * variance.diagonal().maxCoeff() + 1e-24; // a segment may have no spread

    const Eigen::LDLT<MatrixXd> factors(variance);
    const VectorXd weights = factors.solve(VectorXd::Ones(count));
    const VectorXd apart = sizes.array() - weights.dot(sizes) / weights.sum();
    const double chiSquare = std::max(apart.dot(factors.solve(apart)), 0.0);
    return {welchChance(chiSquare, variance.diagonal(), freedoms), ofRatios};
}

} // namespace feelbench
