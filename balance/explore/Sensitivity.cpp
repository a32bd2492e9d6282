#include "balance/explore/Sensitivity.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>

namespace feelbench {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr std::size_t kObservationsPerTerm = 4;
constexpr std::size_t kMostTerms = 250;
constexpr int kHighestDegree = 8;

/// A polynomial in one factor, or a product of two, at each observation.
struct Term {
    std::size_t first = 0;
    std::size_t second = 0; ///< The same as `first` if there is only one.
    VectorXd values;
};

/// The richest expansion that the observations can carry. Curves come before pairs.
void chooseExpansion(Sensitivity& result, std::size_t factors, std::size_t observations) {
    const std::size_t affordable = std::min(observations / kObservationsPerTerm, kMostTerms);
    const std::size_t pairs = factors * (factors - 1) / 2;
    result.degree = 2 * factors <= affordable ? 2 : 1;
    for (std::size_t degree = 2; degree <= kHighestDegree; ++degree) {
        if (factors * degree + pairs * degree * (degree - 1) / 2 > affordable)
            break;
        result.degree = static_cast<int>(degree);
        result.hasPairs = pairs > 0;
    }
}

/// By degree from 0, and orthonormal over the values drawn, so that a switch is fitted as exactly as a
/// slider. A factor with n values has only n of them.
std::vector<VectorXd> polynomialsOf(std::span<const Observation> observations, std::size_t factor,
                                    int degree) {
    const auto count = static_cast<double>(observations.size());
    VectorXd centred(observations.size());
    for (Eigen::Index row = 0; row < centred.size(); ++row)
        centred[row] = 2 * observations[row].factors[factor] - 1;

    std::vector<VectorXd> polynomials{VectorXd::Ones(centred.size())};
    while (std::ssize(polynomials) <= degree) {
        VectorXd next = centred.cwiseProduct(polynomials.back());
        for (const VectorXd& lower : polynomials)
            next -= next.dot(lower) / count * lower;
        const double spread = std::sqrt(next.squaredNorm() / count);
        if (spread < 1e-6)
            break;
        polynomials.emplace_back(next / spread);
    }
    return polynomials;
}

std::vector<Term> termsOf(std::span<const Observation> observations, const Sensitivity& expansion) {
    const auto degree = static_cast<std::size_t>(expansion.degree);
    std::vector<std::vector<VectorXd>> bases;
    std::vector<Term> terms;
    for (std::size_t factor = 0; factor < observations.front().factors.size(); ++factor) {
        const auto& own = bases.emplace_back(polynomialsOf(observations, factor, expansion.degree));
        for (std::size_t power = 1; power < own.size(); ++power) {
            terms.push_back({factor, factor, own[power]});
            for (std::size_t other = 0; expansion.hasPairs && other < factor; ++other)
                for (std::size_t rest = 1; rest < bases[other].size() && power + rest <= degree; ++rest)
                    terms.push_back({factor, other, own[power].cwiseProduct(bases[other][rest])});
        }
    }
    return terms;
}

struct Fit {
    VectorXd coefficients; ///< One for each term, and then the constant.
    VectorXd variances;    ///< Of the coefficients.
    double explained = 0;
};

/// The variances are the HC2 kind, since long runs scatter more than short ones.
Fit fitTerms(std::span<const Term> terms, std::span<const Observation> observations) {
    const Eigen::Index rows = std::ssize(observations);
    const Eigen::Index columns = std::ssize(terms) + 1;
    MatrixXd design = MatrixXd::Ones(rows, columns);
    for (Eigen::Index column = 0; column + 1 < columns; ++column)
        design.col(column) = terms[column].values;
    VectorXd output(rows); // counted from the first, so that a constant output is exactly zero
    for (Eigen::Index row = 0; row < rows; ++row)
        output[row] = observations[row].output - observations.front().output;

    const MatrixXd gram = design.transpose() * design;
    const MatrixXd solver = gram.ldlt().solve(MatrixXd(design.transpose()));
    Fit fit{solver * output, VectorXd::Zero(columns)};
    const VectorXd residuals = output - design * fit.coefficients;
    for (Eigen::Index row = 0; row < rows; ++row) {
        const double freedom = std::max(1 - design.row(row).dot(solver.col(row)), 1e-6);
        fit.variances += solver.col(row).cwiseAbs2() * (residuals[row] * residuals[row] / freedom);
    }
    const double variance = (output.array() - output.mean()).square().sum() / static_cast<double>(rows - 1);
    const double unexplained = residuals.squaredNorm() / static_cast<double>(rows - columns);
    fit.explained = variance > 0 ? std::max(1 - unexplained / variance, 0.0) : 0;
    return fit;
}

/// The variance that some terms carry: the sum of their squared coefficients, less what noise adds to it.
class Variance {
public:
    void add(double coefficient, double itsVariance) {
        squares_ += coefficient * coefficient;
        noise_ += itsVariance;
        ++terms_;
    }

    double value() const { return std::max(squares_ - noise_, 0.0); }
    bool isEmpty() const { return terms_ == 0; }

    /// The interval holds each v that `value` is close enough to. If v were true, `value` would have the
    /// variance 4vs + 2ms², for m terms that each have the variance s.
    Estimate root() const {
        const double z = criticalT(0.05, kUnlimited);
        const double each = noise_ / std::max(terms_, 1);
        const double centre = value() + 2 * z * z * each;
        const double margin = z * std::sqrt(4 * each * value() + (4 * z * z + 2 * terms_) * each * each);
        return {std::sqrt(value()), std::sqrt(each), std::sqrt(std::max(centre - margin, 0.0)),
                std::sqrt(centre + margin)};
    }

private:
    double squares_ = 0;
    double noise_ = 0;
    int terms_ = 0;
};

Effect effectOf(std::size_t factor, std::span<const Term> terms, const Fit& fit) {
    Effect effect{.factor = factor, .size = {}};
    Variance alone;
    Variance withPairs;
    Variance whole;
    for (Eigen::Index i = 0; i < std::ssize(terms); ++i) {
        whole.add(fit.coefficients[i], fit.variances[i]);
        if (terms[i].first == factor || terms[i].second == factor)
            withPairs.add(fit.coefficients[i], fit.variances[i]);
        if (terms[i].first == factor && terms[i].second == factor) {
            if (alone.isEmpty()) { // the straight line comes first
                effect.trend = fit.coefficients[i];
                effect.hasTrend =
                    std::abs(effect.trend) > criticalT(0.05, kUnlimited) * std::sqrt(fit.variances[i]);
            }
            alone.add(fit.coefficients[i], fit.variances[i]);
        }
    }
    effect.size = withPairs.root();
    if (whole.value() > 0) {
        effect.total = std::min(withPairs.value() / whole.value(), 1.0);
        effect.firstOrder = std::min(alone.value() / whole.value(), effect.total);
    }
    return effect;
}

} // namespace

std::size_t fewestObservations(std::size_t factors) {
    return kObservationsPerTerm * (factors + 4);
}

Sensitivity analyseSensitivity(std::span<const Observation> observations) {
    const std::size_t factors = observations.front().factors.size();
    Sensitivity result;
    chooseExpansion(result, factors, observations.size());
    const std::vector<Term> terms = termsOf(observations, result);
    const Fit fit = fitTerms(terms, observations);
    result.explained = fit.explained;
    for (std::size_t factor = 0; factor < factors; ++factor)
        result.effects.push_back(effectOf(factor, terms, fit));
    std::ranges::stable_sort(result.effects, std::greater{},
                             [](const Effect& effect) { return effect.size.value; });
    return result;
}

} // namespace feelbench
