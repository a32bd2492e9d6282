#include "balance/tune/Search.h"

#include "balance/tune/Surface.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"

#include <boost/random/sobol.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace feelbench::tune {
namespace {

constexpr std::int64_t kFirstSeeds = 32;
constexpr std::int64_t kMostProbeSeeds = 192;
constexpr std::int64_t kSeedsToGiveUp = 512;
constexpr double kGrowth = 4;
constexpr int kStepsPerStage = 8;

constexpr double kWidestRadius = 0.3;
constexpr double kProbeDistance = 0.15;
constexpr double kSmallStep = 0.04; ///< A plane can be trusted this far without a reading.

/// The search ends once a standard error is this part of the tolerance.
constexpr double kFinalError = 0.28;

class Search {
public:
    Search(const Problem& problem, const StepListener& stepped) : problem_(problem), stepped_(stepped) {}

    Found run() {
        Point answer = firstPoint();
        for (int stage = 0;; ++stage) {
            centre_ = measure(answer, seeds_);
            report(answer);
            if (seeds_ <= kSeedsToGiveUp && (stage == 0 || !isPrecise()))
                probe();
            answer = descend();
            if (!isNear(centre_) && !scanned_ && (stage > 0 || surface().isFlat()) && scan())
                answer = descend();
            if (!isNear(centre_) && seeds_ >= kSeedsToGiveUp) {
                probeAt(kProbeDistance, 2 * kSeedsToGiveUp); // What is left to do may take weak effects.
                answer = descend();
            }
            report(answer);

            const bool isOutOfReach = seeds_ >= kSeedsToGiveUp && isFar(centre_);
            if (isOutOfReach || (stage > 0 && isPrecise()) || seeds_ == kSearchSeeds)
                return {centre_, answer, startMayDo()};
            seeds_ = nextSeeds();
        }
    }

private:
    Surface surface() const { return {problem_, centre_, readings_}; }

    void report(const Point& answer) const {
        if (stepped_)
            stepped_(centre_, answer);
    }

    Reading measure(const Point& point, std::int64_t seeds) {
        const auto known = std::ranges::find(readings_, point, &Reading::point);
        if (known != readings_.end() && known->seeds >= seeds)
            return *known;
        Reading reading{point, seeds, problem_.measure(point, {0, seeds})};
        return known == readings_.end() ? readings_.emplace_back(reading) : *known = reading;
    }

    double errorOf(const Reading& reading, std::size_t goal) const {
        return problem_.goals[goal].scaledError(reading.estimates[goal]);
    }

    double missOf(const Reading& reading, std::size_t index) const {
        const Goal& goal = problem_.goals[index];
        return goal.aim().distanceTo(goal.scaled(reading.estimates[index].value));
    }

    template <class Figure>
    double lengthOf(const Figure& ofGoal) const {
        double length = 0;
        for (std::size_t goal = 0; goal < problem_.goals.size(); ++goal)
            length = std::hypot(length, ofGoal(goal));
        return length;
    }

    double missOf(const Reading& reading) const {
        return lengthOf([&](std::size_t goal) { return missOf(reading, goal); });
    }

    /// Whether some goal is missed by more than so many standard errors and tolerances together.
    bool misses(const Reading& reading, double errors, double tolerances) const {
        for (std::size_t goal = 0; goal < problem_.goals.size(); ++goal)
            if (missOf(reading, goal) >
                errors * errorOf(reading, goal) + tolerances * problem_.goals[goal].tolerance)
                return true;
        return false;
    }

    bool isNear(const Reading& reading) const { return !misses(reading, 2, 0.2); }
    bool isFar(const Reading& reading) const { return misses(reading, 3, 1); }

    /// How many times the seeds it takes to end the search. A bound that is far off asks for none.
    double shortfall() const {
        double most = 0;
        for (std::size_t index = 0; index < problem_.goals.size(); ++index) {
            const Goal& goal = problem_.goals[index];
            const double figure = goal.scaled(centre_.estimates[index].value);
            const double room = std::max(0.0, std::min(figure - goal.aim().low, goal.aim().high - figure));
            most = std::max(most, errorOf(centre_, index) / (kFinalError * (goal.tolerance + room)));
        }
        return most * most;
    }

    bool isPrecise() const { return shortfall() <= 1.5; } // An error is itself known only roughly.

    std::int64_t nextSeeds() const {
        const double growth = shortfall() < 2 * kGrowth ? std::max(shortfall(), 2.0) : kGrowth;
        return std::min<std::int64_t>(std::llround(static_cast<double>(seeds_) * growth), kSearchSeeds);
    }

    /// Possible points, evenly spread over the ranges.
    std::vector<Point> spread(std::size_t wanted) const {
        constexpr int kMostTries = 4096;
        boost::random::sobol_engine<std::uint32_t, 32> sequence(problem_.axes.size());
        std::vector<Point> points;
        for (int tries = 0; tries < kMostTries && points.size() < wanted; ++tries) {
            Point point;
            for (const Axis& axis : problem_.axes)
                point.push_back(axis.snap(std::lerp(axis.low, axis.high, std::ldexp(sequence(), -32))));
            if (problem_.isPossible(point))
                points.push_back(std::move(point));
        }
        return points;
    }

    Point firstPoint() const {
        Point start;
        for (const Axis& axis : problem_.axes)
            start.push_back(axis.snap(std::clamp(axis.start, axis.low, axis.high)));
        if (problem_.isPossible(start))
            return start;
        const std::vector<Point> others = spread(64);
        if (others.empty())
            throw InputError(localised("no values within these ranges go together"));
        return std::ranges::min(others, {},
                                [&](const Point& point) { return distanceBetween(point, start); });
    }

    /// A possible point beside the centre. It is further off if whole numbers need it, and nearer if rules
    /// do.
    std::optional<Point> beside(std::size_t index, double distance) const {
        const Axis& axis = problem_.axes[index];
        for (const double factor : {1.0, 0.5, 0.25, 2.0, 4.0, 8.0}) {
            Point point = centre_.point;
            point[index] = axis.snap(std::clamp(point[index] + factor * distance, axis.low, axis.high));
            if (point != centre_.point && problem_.isPossible(point))
                return point;
        }
        return std::nullopt;
    }

    void probeAt(double distance, std::int64_t seeds) {
        for (std::size_t axis = 0; axis < problem_.axes.size(); ++axis)
            for (const double side : {-distance, distance})
                if (const std::optional<Point> point = beside(axis, side))
                    measure(*point, seeds);
    }

    void probe() {
        probeAt(kProbeDistance, std::clamp(seeds_ * 3 / 8, kFirstSeeds, kMostProbeSeeds));
        probed_ = centre_.point;
    }

    /// Slopes tell nothing on a plateau, such as where no run ends, or in a hollow. So once, it looks all
    /// over the ranges, and moves if somewhere is clearly better.
    bool scan() {
        scanned_ = true;
        probeAt(1, kFirstSeeds);
        for (const Point& point : spread(3 + 4 * problem_.axes.size()))
            measure(point, kFirstSeeds);
        const Reading best = measure(
            std::ranges::min(readings_, {}, [this](const Reading& reading) { return missOf(reading); }).point,
            seeds_);
        const double noise = lengthOf([&](std::size_t goal) { return errorOf(best, goal); });
        if (missOf(best) + 2 * noise >= missOf(centre_))
            return false;
        centre_ = best;
        probe();
        return true;
    }

    /// Steps until noise hides what is left to gain. Returns the best guess, which may be unmeasured.
    Point descend() {
        double radius = kWidestRadius;
        for (int step = 0; step < kStepsPerStage; ++step) {
            if (distanceBetween(centre_.point, probed_) > 1.5 * kProbeDistance)
                probe();
            Point next = surface().bestWithin(radius);
            const double length = distanceBetween(next, centre_.point);
            // Before the last stage, the next one's first reading checks the step.
            const double trusted = isPrecise() ? kSmallStep : kProbeDistance;
            if (length == 0 || (isNear(centre_) && length < trusted))
                return next;
            if (isFar(centre_) && length < kSmallStep / 10)
                break;

            Reading tried = measure(next, seeds_);
            if (missOf(tried) < missOf(centre_) || isNear(tried)) {
                centre_ = std::move(tried);
                report(centre_.point);
                if (isNear(centre_))
                    radius = std::min(radius, length / 2);
            } else {
                radius = std::min(radius, length) / 2;
            }
        }
        return centre_.point;
    }

    bool startMayDo() const {
        Point start;
        for (const Axis& axis : problem_.axes) {
            if (axis.start < axis.low || axis.start > axis.high)
                return false;
            start.push_back(axis.start);
        }
        const Surface planes = surface();
        for (std::size_t index = 0; index < problem_.goals.size(); ++index) {
            const Goal& goal = problem_.goals[index];
            if (goal.aim().distanceTo(planes.predict(index, start)) > goal.tolerance)
                return false;
        }
        return problem_.isPossible(start);
    }

    const Problem& problem_;
    const StepListener& stepped_;
    std::vector<Reading> readings_;
    Reading centre_;
    Point probed_; ///< The centre of the last probes.
    std::int64_t seeds_ = kFirstSeeds;
    bool scanned_ = false;
};

/// Each look is a chance to be lucky, so there are only three.
Confirmation confirmAt(const Problem& problem, const Point& point, Seeds seeds) {
    constexpr std::int64_t kFewestSeeds = 500;
    Confirmation result;
    for (const std::int64_t factor : {1, 3, 9}) {
        const std::int64_t count = factor * std::max(seeds.count, kFewestSeeds);
        result = {{point, count, problem.measure(point, {seeds.first, count})}, Goal::Verdict::Met};
        for (std::size_t goal = 0; goal < problem.goals.size(); ++goal)
            result.verdict =
                std::max(result.verdict, problem.goals[goal].judge(result.reading.estimates[goal]));
        if (result.verdict != Goal::Verdict::Unsure)
            break;
    }
    return result;
}

} // namespace

Found search(const Problem& problem, const StepListener& stepped) {
    return Search(problem, stepped).run();
}

Confirmation confirm(const Problem& problem, const Found& found) {
    Point start;
    for (const Axis& axis : problem.axes)
        start.push_back(axis.start);
    Seeds unseen{kSearchSeeds, found.last.seeds};
    if (found.startMayDo && found.point != start) {
        Confirmation unchanged = confirmAt(problem, start, unseen);
        if (unchanged.verdict == Goal::Verdict::Met)
            return unchanged;
        unseen.first += unchanged.reading.seeds;
    }
    return confirmAt(problem, found.point, unseen);
}

} // namespace feelbench::tune
