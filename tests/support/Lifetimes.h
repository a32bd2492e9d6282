#pragma once

#include "balance/stats/Cohort.h"

#include <random>

namespace feelbench::test {

using Random = std::mt19937_64;

inline double exponential(Random& random, double mean) {
    return std::exponential_distribution(1 / mean)(random);
}

/// Whole seconds, so with many ties; three causes; about a quarter censored.
inline std::vector<Lifetime> tiedLifetimes(Random& random, int count, double mean) {
    std::vector<Lifetime> lifetimes(count);
    for (Lifetime& lifetime : lifetimes) {
        const double death = std::ceil(exponential(random, mean));
        const double quit = std::ceil(exponential(random, 3 * mean));
        lifetime = {std::min(death, quit), death <= quit, static_cast<std::uint16_t>(random() % 3)};
    }
    return lifetimes;
}

} // namespace feelbench::test
