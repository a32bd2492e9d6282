#pragma once

#include "simcore/games/stack/Tuning.h"

namespace feelbench::stack {

/// A block's motion to and fro. Progress is counted in passes, each from one end to the other, so an edit
/// of the speed or the path leaves the block as far through its pass as it was.
class Slide {
public:
    /// Takes the path and the speed of the block that follows `score` others.
    void fit(const Tuning& tuning, int score) {
        speed_ = tuning.speed + static_cast<double>(tuning.speedGain) * score;
        start_ = -tuning.startDistance;
        travel_ = tuning.travel;
        passesPerSecond_ = speed_ / travel_;
        centreShare_ = std::min(-start_ / travel_, 1.0);
    }

    void restart() { passes_ = 0; }
    void advance(double seconds) { passes_ += passesPerSecond_ * seconds; }

    double speed() const { return speed_; }

    /// How many passes the block will have made in `seconds`.
    double passesIn(double seconds) const { return passes_ + passesPerSecond_ * seconds; }

    /// The signed distance from the centre of the top, now or `seconds` later.
    double offset(double seconds = 0) const {
        const double passes = std::max(passesIn(seconds), 0.0);
        const auto pass = static_cast<std::int64_t>(passes);
        const double share = passes - static_cast<double>(pass);
        return start_ + travel_ * (pass % 2 == 0 ? share : 1 - share);
    }

    /// The progress at which a pass, counted from 0, comes nearest to the centre.
    double centreOf(std::int64_t pass) const {
        return static_cast<double>(pass) + (pass % 2 == 0 ? centreShare_ : 1 - centreShare_);
    }

    /// The first pass that reaches the centre in `seconds` or more.
    std::int64_t firstPassAfter(double seconds) const {
        const double passes = passesIn(seconds);
        const auto pass = static_cast<std::int64_t>(passes);
        return centreOf(pass) >= passes ? pass : pass + 1;
    }

    double secondsToCentreOf(std::int64_t pass) const {
        return (centreOf(pass) - passes_) / passesPerSecond_;
    }

private:
    double passes_ = 0;
    double passesPerSecond_ = 0;
    double speed_ = 0;
    double start_ = 0;
    double travel_ = 0;
    double centreShare_ = 0;
};

} // namespace feelbench::stack
