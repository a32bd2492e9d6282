#pragma once

#include "balance/stats/Estimate.h"

#include <span>
#include <vector>

/// Sobol' indices from a polynomial chaos expansion, fitted by least squares.
///
/// Every observation informs every factor, and noise in the output widens the intervals without inflating
/// the effects. Methods that move one factor at a time have neither property.
namespace feelbench {

/// The factors, each from 0 to 1 and drawn independently, and what came of them.
struct Observation {
    std::vector<double> factors;
    double output = 0;
};

struct Effect {
    std::size_t factor = 0;
    Estimate size;         ///< The standard deviation of the output that it causes, alone or in a pair.
    double firstOrder = 0; ///< Its share of the explained variance, alone.
    double total = 0;      ///< The same, with its pairs.
    double trend = 0;      ///< Positive where the output rises with it.
    bool hasTrend = false; ///< Whether the trend's 95% interval leaves out zero.
};

struct Sensitivity {
    std::vector<Effect> effects; ///< The largest first.
    int degree = 0;              ///< Of the polynomials.
    bool hasPairs = false;       ///< Whether there were observations enough to fit interactions.
    double explained = 0;        ///< The share of the output's variance. The rest is noise, or was missed.
};

std::size_t fewestObservations(std::size_t factors);

/// There must be `fewestObservations`.
Sensitivity analyseSensitivity(std::span<const Observation> observations);

} // namespace feelbench
