#include "simcore/games/tunnel/Encounters.h"

#include "simcore/games/tunnel/Steering.h"
#include "simcore/games/tunnel/Workload.h"

namespace feelbench::tunnel {
namespace {

using Reach = Encounters::Reach;

/// A car that has been thrown past the axis is no longer on the side that its angle points to.
bool isOverhead(const CarPose& from, const CarPose& to) {
    return std::max(from.height, to.height) > 0;
}

Reach reachTo(const Course& course, const ItemShape& shape, bool overhead) {
    // Both can be no nearer the axis than the top of this item on the highest possible ground.
    // Unity's noise peaks at 1.14, and a cell's middle is nearer than its corners.
    const Tuning::World& world = course.tuning.world;
    const float nearest = (course.terrain.radius() - 1.14f * world.waveHeight) * 0.86f - shape.height;
    const float sideways = shape.halfWidth + course.car.reach;
    // The angle is at most asin(sideways / nearest), and this is a bound on that.
    const double angle = sideways < nearest / 2 && !overhead ? 1.05 * sideways / nearest : kFullTurn / 2;
    return {shape.halfDepth + course.car.reach, angle};
}

struct Touched {
    bool solid = false;
    bool trigger = false; ///< Of no account once `solid` is, unless gates score on touch.
};

Touched sweep(const Course& course, const Item& item, const CarPose& from, const CarPose& to) {
    const ItemShape& shape = course.shapeOf(item.kind);
    const Transform tunnelToItem = itemToTunnel(course.terrain, item.at, item.at.along).inverse();
    const auto inItemAxes = [&](const CarPose& pose) { return tunnelToItem * pose.toTunnel(item.at.along); };
    const int parts = Encounters::sweepsFor(std::abs(wrapped(to.at.angle - from.at.angle)));

    Touched touched;
    Transform start = inItemAxes(from);
    for (int part = 1; part <= parts && (!touched.solid || course.tuning.rules.scoresOnTouch); ++part) {
        WorkMeter::add(work::kSweep);
        const Transform end = inItemAxes(
            part == parts ? to : blend(from, to, static_cast<float>(part) / static_cast<float>(parts)));
        for (const Convex* carPart : {&course.car.body, &course.car.cabin}) {
            const Convex path = Convex::swept(*carPart, start, end);
            for (const Convex& solid : shape.parts)
                touched.solid = touched.solid || path.overlaps(solid);
            touched.trigger = touched.trigger || (shape.trigger && path.overlaps(*shape.trigger));
        }
        start = end;
    }
    return touched;
}

/// Whether any of the car's path this step is within its own reach of the item's sides.
bool comesAlongside(const Course& course, const Item& item, const CarPose& from, const CarPose& to) {
    const double before = wrapped(from.at.angle - item.at.angle);
    const double after = before + wrapped(to.at.angle - from.at.angle);
    const auto angle =
        static_cast<float>(before * after < 0 ? 0 : std::min(std::abs(before), std::abs(after)));
    const float sine = angle - angle * angle * angle / 6; // never more than the true sine
    const float sideways = sine * -std::max(from.height, to.height);
    return angle > 1 || sideways <= course.shapeOf(item.kind).halfWidth + course.car.reach;
}

} // namespace

Reach Encounters::reachOf(const Course& course) {
    const Reach obstacle = reachTo(course, course.obstacle, false);
    const Reach gate = reachTo(course, course.gate, false);
    return {std::max(obstacle.along, gate.along), std::max(obstacle.angle, gate.angle)};
}

int Encounters::sweepsFor(double angle) {
    constexpr double kLongestArc = radians(2.0);
    return 1 + static_cast<int>(angle / kLongestArc);
}

Encounter Encounters::step(const Course& course, const ItemField& items, const CarPose& from,
                           const CarPose& to) {
    Encounter encounter;
    if (restingSteps_ > 0 && !isOverhead(from, to))
        --restingSteps_;
    else
        lookAround(course, items, from, to, encounter);
    if (passageCount_ > 0)
        scorePassedGates(course, to, encounter);
    return encounter;
}

void Encounters::lookAgain(float topSpeed, double shift) {
    topSpeed_ = topSpeed;
    restingSteps_ = 0;
    for (Passage& passage : std::span(passages_).first(passageCount_))
        passage.gate.at.along += shift;
}

void Encounters::lookAround(const Course& course, const ItemField& items, const CarPose& from,
                            const CarPose& to, Encounter& encounter) {
    const Tuning& tuning = course.tuning;
    const double alongPerStep = std::min(topSpeed_, course.topSpeed) * course.stepSeconds;
    // After an edit, the yaw may still be beyond its new maximum.
    const float widestYaw = std::max(tuning.steering.maxYaw, std::abs(degrees(to.yaw)));
    const double anglePerStep = rollRateAt(tuning, widestYaw) * course.stepSeconds + 1e-9;
    const Reach obstacle = reachTo(course, course.obstacle, isOverhead(from, to));
    const Reach gate = reachTo(course, course.gate, isOverhead(from, to));

    const double furthest = std::max(obstacle.along, gate.along);
    const WallArea area{from.at.along - furthest, to.at.along + furthest + lookAheadSteps_ * alongPerStep,
                        to.at.angle, std::max(obstacle.angle, gate.angle) + lookAheadSteps_ * anglePerStep};

    double rest = lookAheadSteps_;
    items.forEachIn(area, [&](const Item& item) {
        const Reach& reach = item.kind == ItemKind::Gate ? gate : obstacle;
        if (item.at.along + reach.along < from.at.along)
            return;
        const double stepsAlong = (item.at.along - reach.along - to.at.along) / alongPerStep;
        const double stepsRound =
            (std::abs(wrapped(item.at.angle - to.at.angle)) - reach.angle) / anglePerStep;
        rest = std::min(rest, std::max(stepsAlong, stepsRound));
        if (stepsAlong <= 0 && stepsRound <= 1 && comesAlongside(course, item, from, to))
            collide(course, item, from, to, encounter);
    });
    restingSteps_ = static_cast<int>(std::max(rest, 0.0));
    // Among items the next rest will be short too, and looking further than that would be wasted.
    lookAheadSteps_ = std::min(2 * restingSteps_ + 1, kLongestRest);
}

void Encounters::collide(const Course& course, const Item& item, const CarPose& from, const CarPose& to,
                         Encounter& encounter) {
    if (item.kind == ItemKind::Obstacle) {
        encounter.hitObstacle = encounter.hitObstacle || sweep(course, item, from, to).solid;
    } else if (const Touched touched = sweep(course, item, from, to); touched.solid || touched.trigger) {
        Passage overflow;
        Passage* known = passageThrough(item);
        Passage& passage = known ? *known : overflow;
        encounter.hitGateFrame |= touched.solid && !passage.touchedFrame;
        passage.touchedFrame |= touched.solid;
        if (course.tuning.rules.scoresOnTouch && known != nullptr && touched.trigger && !passage.triggered)
            encounter.score(item);
        passage.triggered |= touched.trigger;
    }
}

Encounters::Passage* Encounters::passageThrough(const Item& gate) {
    for (Passage& passage : std::span(passages_).first(passageCount_))
        if (passage.gate.id == gate.id)
            return &passage;
    if (passageCount_ == passages_.size())
        return nullptr;
    return &(passages_[passageCount_++] = {gate});
}

void Encounters::scorePassedGates(const Course& course, const CarPose& pose, Encounter& encounter) {
    const double clearOf = pose.at.along - course.car.reach - course.gate.halfDepth;
    for (std::size_t i = passageCount_; i-- > 0;) {
        const Passage& passage = passages_[i];
        if (passage.gate.at.along >= clearOf)
            continue;
        if (passage.triggered && !passage.touchedFrame && !course.tuning.rules.scoresOnTouch)
            encounter.score(passage.gate);
        passages_[i] = passages_[--passageCount_];
    }
}

} // namespace feelbench::tunnel
