#include "balance/tune/Surface.h"

#include <Eigen/Cholesky>
#include <nlopt.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace feelbench::tune {
namespace {

/// A reading at distance d is expected to lie this × d² off the plane, which counts as noise.
constexpr double kCurvature = 2;

/// A slope of fewer standard errors may be noise, and is no reason to move a parameter.
constexpr double kTellingSlope = 1.7;

/// A miss of fewer standard errors is not worth a change.
constexpr double kIdleMiss = 0.5;

/// Meeting the goals comes first, and a small change second.
constexpr double kChangeWeight = 1e-4;

struct Slopes {
    Eigen::VectorXd values;
    Eigen::VectorXd errors;
};

Slopes fitSlopes(const Goal& goal, std::size_t index, const Point& centre,
                 std::span<const Reading> readings) {
    constexpr double kRidge = 1e-3; // Keeps an axis that could not be probed from making it singular.
    const Eigen::Index axes = std::ssize(centre);
    const Eigen::MatrixXd identity = Eigen::MatrixXd::Identity(axes + 1, axes + 1);
    Eigen::MatrixXd normal = kRidge * identity;
    Eigen::VectorXd moments = Eigen::VectorXd::Zero(axes + 1);
    for (const Reading& reading : readings) {
        Eigen::VectorXd row = Eigen::VectorXd::Ones(axes + 1);
        for (Eigen::Index axis = 0; axis < axes; ++axis)
            row[axis] = reading.point[axis] - centre[axis];
        const Estimate& estimate = reading.estimates[index];
        const double bend = kCurvature * row.head(axes).squaredNorm();
        const double weight = 1 / (std::pow(goal.scaledError(estimate), 2) + bend * bend);
        normal += weight * row * row.transpose();
        moments += weight * (goal.scaled(estimate.value) - goal.scaled(goal.value)) * row;
    }
    const Eigen::MatrixXd covariance = normal.ldlt().solve(identity);
    return {(covariance * moments).head(axes), covariance.diagonal().head(axes).cwiseSqrt()};
}

using Cost = std::function<double(const Point&, std::vector<double>& gradient)>;

/// One run of SLSQP, which stalls unless the gradient that it starts from is modest.
Point improve(const Cost& cost, const Point& from, const Point& low, const Point& high) {
    Point best = from;
    std::vector<double> steepest(from.size());
    double least = cost(from, steepest);
    const double scale = 1 / std::max(1.0, distanceBetween(steepest, Point(from.size())));
    Cost scaled = [&](const Point& point, std::vector<double>& gradient) {
        const double value = cost(point, gradient);
        if (value < least) {
            least = value;
            best = point;
        }
        for (double& slope : gradient)
            slope *= scale;
        return value * scale;
    };

    nlopt::opt solver(nlopt::LD_SLSQP, static_cast<unsigned>(from.size()));
    solver.set_lower_bounds(low);
    solver.set_upper_bounds(high);
    solver.set_xtol_abs(1e-9);
    solver.set_maxeval(1000);
    solver.set_min_objective([](const Point& point, std::vector<double>& gradient,
                                void* data) { return (*static_cast<Cost*>(data))(point, gradient); },
                             &scaled);
    try {
        solver.optimize(from);
    } catch (const std::runtime_error&) {
        return best; // Rounding errors stopped it. A step is measured before it is trusted anyway.
    }
    return best;
}

} // namespace

double distanceBetween(const Point& a, const Point& b) {
    return std::sqrt(std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(),
                                        [](double x, double y) { return (x - y) * (x - y); }));
}

Surface::Surface(const Problem& problem, Reading centre, std::span<const Reading> readings)
    : problem_(&problem), centre_(std::move(centre)) {
    std::vector<bool> tells(problem.axes.size());
    for (std::size_t goal = 0; goal < problem.goals.size(); ++goal) {
        const auto [values, errors] = fitSlopes(problem.goals[goal], goal, centre_.point, readings);
        slopes_.emplace_back(values.begin(), values.end());
        for (Eigen::Index axis = 0; axis < values.size(); ++axis)
            if (std::abs(values[axis]) > kTellingSlope * errors[axis])
                tells[axis] = true;
    }
    for (std::vector<double>& slopes : slopes_)
        for (std::size_t axis = 0; axis < slopes.size(); ++axis)
            if (!tells[axis])
                slopes[axis] = 0;
}

bool Surface::isFlat() const {
    return std::ranges::all_of(slopes_, [](const std::vector<double>& slopes) {
        return std::ranges::count(slopes, 0.0) == std::ssize(slopes);
    });
}

double Surface::predict(std::size_t goal, const Point& point) const {
    double figure = problem_->goals[goal].scaled(centre_.estimates[goal].value);
    for (std::size_t axis = 0; axis < point.size(); ++axis)
        figure += slopes_[goal][axis] * (point[axis] - centre_.point[axis]);
    return figure;
}

double Surface::costAt(const Point& point, std::vector<double>& gradient) const {
    double cost = 0;
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
        const double change = point[axis] - problem_->axes[axis].start;
        cost += change * change / 2;
        if (!gradient.empty())
            gradient[axis] = change;
    }
    for (std::size_t index = 0; index < slopes_.size(); ++index) {
        const Goal& goal = problem_->goals[index];
        const double slack = kIdleMiss * goal.scaledError(centre_.estimates[index]);
        const double figure = predict(index, point);
        const double miss = figure - std::clamp(figure, goal.aim().low - slack, goal.aim().high + slack);
        cost += miss * miss / 2 / kChangeWeight;
        for (std::size_t axis = 0; axis < gradient.size(); ++axis)
            gradient[axis] += miss * slopes_[index][axis] / kChangeWeight;
    }
    return cost;
}

Point Surface::minimiseIn(const Box& box) const {
    constexpr int kMostRestarts = 8;
    Point point = centre_.point;
    for (std::size_t axis = 0; axis < point.size(); ++axis)
        point[axis] = std::clamp(point[axis], box.low[axis], box.high[axis]);
    const Cost cost = [this](const Point& at, std::vector<double>& gradient) { return costAt(at, gradient); };
    for (int restart = 0; restart < kMostRestarts; ++restart) {
        const Point before = std::exchange(point, improve(cost, point, box.low, box.high));
        if (distanceBetween(before, point) < 1e-6)
            break;
    }
    return point;
}

/// Fixes the axis that snaps furthest, lets the others make up for it, and so on.
Point Surface::snappedMinimumIn(Box box) const {
    std::vector<std::size_t> loose(box.low.size());
    std::iota(loose.begin(), loose.end(), 0);
    while (!loose.empty()) {
        const Point point = minimiseIn(box);
        const auto snapped = [&](std::size_t axis) { return problem_->axes[axis].snap(point[axis]); };
        const auto coarsest = std::ranges::max_element(
            loose, {}, [&](std::size_t axis) { return std::abs(snapped(axis) - point[axis]); });
        box.low[*coarsest] = box.high[*coarsest] = snapped(*coarsest);
        loose.erase(coarsest);
    }
    return box.low;
}

Point Surface::furthestPossibleToward(const Point& point) const {
    constexpr int kSteps = 64;
    for (int step = kSteps; step > 0; --step) {
        Point nearer = point;
        for (std::size_t axis = 0; axis < point.size(); ++axis)
            nearer[axis] = problem_->axes[axis].snap(
                std::lerp(centre_.point[axis], point[axis], static_cast<double>(step) / kSteps));
        if (problem_->isPossible(nearer))
            return nearer;
    }
    return centre_.point;
}

Point Surface::bestWithin(double radius) const {
    Box box{centre_.point, centre_.point};
    for (std::size_t axis = 0; axis < box.low.size(); ++axis) {
        box.low[axis] = std::max(box.low[axis] - radius, problem_->axes[axis].low);
        box.high[axis] = std::min(box.high[axis] + radius, problem_->axes[axis].high);
    }
    Point best = snappedMinimumIn(box);
    if (problem_->isPossible(best))
        return best;

    // Each axis goes only as far as it could alone, and the others take over the work.
    for (Point* side : {&box.low, &box.high}) {
        for (std::size_t axis = 0; axis < side->size(); ++axis) {
            Point alone = centre_.point;
            alone[axis] = (*side)[axis];
            (*side)[axis] = furthestPossibleToward(alone)[axis];
        }
    }
    return furthestPossibleToward(snappedMinimumIn(box));
}

} // namespace feelbench::tune
