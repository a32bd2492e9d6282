#include "simcore/games/dice/Solver.h"

#include "simcore/base/WorkMeter.h"

namespace feelbench::dice {
namespace {

constexpr int kMostPasses = 24;
constexpr int kWorkOfARow = 6;
constexpr float kSlipSpeed = 0.05f;      // m/s; below it, friction is static
constexpr float kSoftestImpact = 0.4f;   // m/s
constexpr float kSamePoint = 0.1f;       // of an edge
constexpr float kSpeedTolerance = 2e-3f; // of the fastest die's speed

} // namespace

Impact Solver::solve(std::span<Die> dice, std::span<const Touch> touches, const Tuning& tuning,
                     float seconds) {
    inverseInertia_ = 6 / (tuning.die.size * tuning.die.size);
    Impact hardest;
    rows_.clear();
    for (const Touch& touch : touches) {
        Row row = rowFor(touch, dice);
        const Material material =
            combined(tuning.die.material, row.isPair ? tuning.die.material : tuning.table.material);
        const Vec3 velocity = velocityAt(row, dice);
        const float closing = -velocity.dot(row.normal);
        const bool slips = (velocity + row.normal * closing).length2() > kSlipSpeed * kSlipSpeed;
        const bool arrives = closing * seconds > touch.gap;
        const bool bounces = arrives && closing > tuning.physics.bounceThreshold;

        row.friction = slips ? material.slidingFriction : material.staticFriction;
        row.leastSpeed = bounces ? material.bounce * closing : -touch.gap / seconds;
        if (arrives && closing > std::max(kSoftestImpact, hardest.speed))
            hardest = {touch.point, closing, touch.surface};
        recallSupport(touch, kSamePoint * tuning.die.size, seconds, row);
        rows_.add(row);
    }

    float fastest = 0;
    for (Die& die : dice) {
        fastest = std::max(fastest, die.velocity.length2());
        die.velocity.setY(die.velocity.y() - tuning.physics.gravity * seconds);
    }
    for (const Row& row : rows_.all())
        apply(row, row.normal * row.push + row.grip, dice);

    // Near rest, the error must be well under what counts as still.
    const float stillness = std::min(tuning.settle.speed, tuning.settle.spin * tuning.die.size) / 50;
    const float enough = std::max(stillness * stillness, kSpeedTolerance * kSpeedTolerance * fastest);
    for (int pass = 0; pass < kMostPasses; ++pass) {
        WorkMeter::add(kWorkOfARow * std::ssize(touches));
        float largest = 0;
        for (Row& row : rows_.all())
            largest = std::max(largest, relax(row, dice));
        if (largest < enough)
            break;
    }

    // The impulses of a bounce are no guide to the next step's.
    supports_.clear();
    if (hardest.speed < tuning.physics.bounceThreshold)
        for (std::size_t i = 0; const Row& row : rows_.all())
            supports_.add(
                {touches[i++].point, row.normal, (row.normal * row.push + row.grip) / seconds, row.die});
    return hardest;
}

Solver::Row Solver::rowFor(const Touch& touch, std::span<const Die> dice) const {
    Row row{.normal = touch.normal,
            .arm = dice[touch.die].armTo(touch.point),
            .die = touch.die,
            .other = touch.other,
            .isPair = touch.surface == Surface::Die};
    if (row.isPair)
        row.otherArm = dice[touch.other].armTo(touch.point);
    const float bodies = row.isPair ? 2 : 1;
    const float leverage = row.arm.cross(row.normal).length2() + row.otherArm.cross(row.normal).length2();
    row.pushShare = 1 / (bodies + inverseInertia_ * leverage);
    // That of the direction which yields most. One share for all keeps friction opposed to the slip.
    row.gripShare = 1 / (bodies + inverseInertia_ * (row.arm.length2() + row.otherArm.length2()));
    return row;
}

void Solver::recallSupport(const Touch& touch, float reach, float seconds, Row& row) const {
    float nearest = reach * reach;
    for (const Support& support : supports_.all()) {
        const float distance = support.point.distance2(touch.point);
        if (support.die != touch.die || distance >= nearest || support.normal.dot(touch.normal) < 0.99f)
            continue;
        nearest = distance;
        const float push = support.force.dot(row.normal);
        row.push = std::max(push, 0.0f) * seconds;
        row.grip = (support.force - row.normal * push) * seconds;
    }
}

inline Vec3 Solver::velocityAt(const Row& row, std::span<const Die> dice) {
    const Vec3 own = dice[row.die].velocityAt(row.arm);
    return row.isPair ? own - dice[row.other].velocityAt(row.otherArm) : own;
}

inline void Solver::apply(const Row& row, const Vec3& impulse, std::span<Die> dice) const {
    dice[row.die].velocity += impulse;
    dice[row.die].spin += row.arm.cross(impulse) * inverseInertia_;
    if (row.isPair) {
        dice[row.other].velocity -= impulse;
        dice[row.other].spin -= row.otherArm.cross(impulse) * inverseInertia_;
    }
}

inline float Solver::relax(Row& row, std::span<Die> dice) const {
    const float shortfall = row.leastSpeed - velocityAt(row, dice).dot(row.normal);
    const float push = std::max(row.push + shortfall * row.pushShare, 0.0f);
    if (push == 0 && row.push == 0)
        return 0;
    const float morePush = push - row.push;
    apply(row, row.normal * morePush, dice);

    const Vec3 velocity = velocityAt(row, dice);
    Vec3 grip = row.grip - (velocity - row.normal * velocity.dot(row.normal)) * row.gripShare;
    if (const float most = row.friction * push; grip.length2() > most * most)
        grip *= most / grip.length();
    const Vec3 moreGrip = grip - row.grip;
    apply(row, moreGrip, dice);

    row.push = push;
    row.grip = grip;
    return morePush * morePush + moreGrip.length2();
}

} // namespace feelbench::dice
