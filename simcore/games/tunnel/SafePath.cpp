#include "simcore/games/tunnel/SafePath.h"

#include "simcore/base/WorkMeter.h"
#include "simcore/games/tunnel/Steering.h"
#include "simcore/games/tunnel/Workload.h"
#include "simcore/run/Simulation.h"

namespace feelbench::tunnel {
namespace {

constexpr float kLongestPress = 2;  // s
constexpr float kLongestReturn = 3; // s

/// Each lap of this many legs has as many to the left as to the right, so it ends where it began.
constexpr int kLegsPerLap = 8;

Input pressOf(bool byMouse, int direction) {
    if (byMouse)
        return Input::of(direction > 0 ? Button::PointerRight : Button::PointerLeft);
    return Input::of(direction > 0 ? Button::Right : Button::Left);
}

/// The roll before and after each step of one press, or nothing if the car is too slow to come straight.
std::optional<std::vector<double>> record(const Tuning& tuning, Input press, int heldSteps) {
    const double seconds = toSeconds(toGameTime(tuning.rules.fixedStep));
    Steering steering;
    std::vector<double> rolled{0};
    for (int step = 0; step < heldSteps || steering.yaw != 0 || steering.keyAxis != 0; ++step) {
        if ((step - heldSteps) * seconds > kLongestReturn)
            return std::nullopt;
        steering.step(tuning.steering, step < heldSteps ? press : Input(), static_cast<float>(seconds));
        rolled.push_back(rolled.back() + rollRateAt(tuning, steering.yaw) * seconds);
    }
    return rolled;
}

} // namespace

Swerve::Swerve(const Tuning& tuning, double angle) {
    const double seconds = toSeconds(toGameTime(tuning.rules.fixedStep));
    const auto mostSteps = static_cast<int>(kLongestPress / seconds);
    for (const bool mouse : {false, true}) {
        const Input press = pressOf(mouse, 1);
        // A longer press rolls further and takes longer to undo, so bisection finds the first to do either.
        int tooShort = 0;
        int enough = mostSteps;
        while (enough - tooShort > 1) {
            const int steps = (tooShort + enough) / 2;
            const auto trial = record(tuning, press, steps);
            (trial && trial->back() < angle ? tooShort : enough) = steps;
        }
        if (auto recorded = record(tuning, press, enough)) {
            byMouse = mouse;
            heldSteps = enough;
            rolled = std::move(*recorded);
            break;
        }
    }
    shortestStep = tuning.movement.speed * tuning.bands.slowest() * seconds;
    longestStep = tuning.topSpeed() * seconds;
    legLength = longestStep * (static_cast<double>(rolled.size() + 1) + tuning.path.straightTime / seconds);
}

SafePath::Leg SafePath::legOf(std::int64_t leg) const {
    const Draw lap = draw_.at(leg / kLegsPerLap);
    int position = 0;
    for (int index = 0;; ++index) {
        const int legsLeft = kLegsPerLap - index;
        const int rightsLeft = (legsLeft - position) / 2;
        const bool right =
            lap.at(index).uniform() * static_cast<float>(legsLeft) < static_cast<float>(rightsLeft);
        const int direction = right ? 1 : -1;
        if (index == leg % kLegsPerLap)
            return {position, direction};
        position += direction;
    }
}

Input SafePath::pressFor(std::int64_t leg) const {
    return leg < 0 ? Input() : pressOf(swerve_->byMouse, legOf(leg).direction);
}

SafePath::Span SafePath::between(double from, double to) const {
    const Swerve& swerve = *swerve_;
    Span span{HUGE_VAL, -HUGE_VAL};
    const auto include = [&](double rolled) {
        span = {std::min(span.least, start_.angle + rolled), std::max(span.most, start_.angle + rolled)};
    };

    if (legAt(from) < 0)
        include(0);
    for (std::int64_t index = std::max<std::int64_t>(legAt(from), 0); index <= legAt(to); ++index) {
        WorkMeter::add(work::kLeg);
        const Leg leg = legOf(index);
        const double legStart = start_.along + static_cast<double>(index) * swerve.legLength;
        // The press begins up to a step late, and a collision is swept over a whole step.
        const std::int64_t fewest = floorToInt((from - legStart) / swerve.longestStep) - 2;
        const std::int64_t most = floorToInt((to - legStart) / swerve.shortestStep) + 2;
        for (const std::int64_t steps : {fewest, most})
            include(leg.position * swerve.rolled.back() + leg.direction * swerve.rolledAfter(steps));
    }
    return span;
}

} // namespace feelbench::tunnel
