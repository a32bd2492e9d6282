#pragma once

#include "simcore/params/Values.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <random>

namespace feelbench::test {

/// Stack's scores straight from its rules: no steps, no sliding, and the standard library's random numbers.
inline std::vector<int> modelScores(const Values& values, double timingError, int runs) {
    const double speed = values.get("block.speed");
    const double gain = values.get("block.speedGain");
    const double tolerance = values.get("drop.tolerance");
    const std::array base{values.get("base.depth"), values.get("base.width")};
    std::mt19937_64 random(1);
    std::normal_distribution<double> lateness(0, timingError);

    std::vector<int> scores(runs);
    for (int& score : scores) {
        for (std::array sizes = base;; ++score) {
            const double offset = std::abs(lateness(random)) * (speed + gain * score);
            sizes[score % 2] -= offset > tolerance ? offset : 0;
            if (sizes[score % 2] <= 0)
                break;
        }
    }
    return scores;
}

class Scores {
public:
    explicit Scores(std::vector<int> scores) : sorted_(std::move(scores)) { std::ranges::sort(sorted_); }

    double mean() const { return std::accumulate(sorted_.begin(), sorted_.end(), 0.0) / count(); }

    double deviation() const {
        const double squares = std::inner_product(sorted_.begin(), sorted_.end(), sorted_.begin(), 0.0);
        return std::sqrt(squares / count() - mean() * mean());
    }

    /// The greatest gap between the two cumulative distributions.
    double distanceFrom(const Scores& other) const {
        double distance = 0;
        for (int score = 0; score <= sorted_.back(); ++score)
            distance = std::max(distance, std::abs(shareUpTo(score) - other.shareUpTo(score)));
        return distance;
    }

private:
    double count() const { return static_cast<double>(sorted_.size()); }

    double shareUpTo(int score) const {
        return static_cast<double>(std::ranges::upper_bound(sorted_, score) - sorted_.begin()) / count();
    }

    std::vector<int> sorted_;
};

} // namespace feelbench::test
