#include "simcore/games/dice/Collisions.h"

#include <BulletCollision/CollisionDispatch/btBoxBoxDetector.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>

namespace feelbench::dice {
namespace {

/// Where two boxes are within a margin of each other. Bullet's detector needs no world and no heap.
class BoxOverlap final : btDiscreteCollisionDetectorInterface::Result {
public:
    BoxOverlap(const Box& a, const Box& b, float margin) : margin_(margin) {
        const btBoxShape grown(a.size / 2 + Vec3(margin, margin, margin));
        const btBoxShape other(b.size / 2);
        btDiscreteCollisionDetectorInterface::ClosestPointInput poses;
        poses.m_transformA = a.pose;
        poses.m_transformB = b.pose;
        btBoxBoxDetector(&grown, &other).getClosestPoints(poses, *this, nullptr);
    }

    /// Adds the points as touches like `kind`, and returns how to move the first box out of the second.
    Vec3 report(Touch kind, TouchList<Touch>& touches) const {
        // A little is left, or dice in a heap would push each other to and fro for ever.
        const float allowedDepth = margin_ / 4;
        float depth = 0;
        for (const Touch& found : std::span(found_.data(), count_)) {
            depth = std::max(depth, -found.gap - allowedDepth);
            kind.point = found.point;
            kind.normal = found.normal;
            kind.gap = std::max(found.gap, 0.0f);
            touches.add(kind);
        }
        return found_[0].normal * depth;
    }

private:
    void setShapeIdentifiersA(int, int) override {}
    void setShapeIdentifiersB(int, int) override {}
    void addContactPoint(const Vec3& normal, const Vec3& point, btScalar distance) override {
        if (count_ < found_.size())
            found_[count_++] = {point, normal, distance + margin_};
    }

    float margin_;
    std::array<Touch, 4> found_{};
    std::size_t count_ = 0;
};

class Collider {
public:
    Collider(std::span<Die> dice, const Tuning& tuning, TouchList<Touch>& touches)
        : dice_(dice), tuning_(tuning), touches_(touches), size_(tuning.die.size),
          margin_(kTouchMargin * size_) {}

    float clearance() const { return std::max(clearance_, 0.0f); }

    void betweenDice(std::uint8_t first, std::uint8_t second) {
        Die& a = dice_[first];
        Die& b = dice_[second];
        const float leastGap = a.centre.distance(b.centre) - std::numbers::sqrt3_v<float> * size_;
        if (!isNear(leastGap))
            return;
        const Vec3 push = BoxOverlap(boxOf(a), boxOf(b), margin_)
                              .report({.surface = Surface::Die, .die = first, .other = second}, touches_);
        a.centre += push / 2;
        b.centre -= push / 2;
    }

    void withTable(std::uint8_t index) {
        Die& die = dice_[index];
        const Tuning::Table& table = tuning_.table;
        const Basis basis(die.orientation);
        const auto reachAlong = [&](int axis) { return basis[axis].absolute().dot({1, 1, 1}) * size_ / 2; };
        const float roomX = table.width / 2 - std::abs(die.centre.x());
        const float roomZ = table.length / 2 - std::abs(die.centre.z());
        const float gapX = roomX - reachAlong(0);
        const float gapZ = roomZ - reachAlong(2);

        const bool isInside = roomX > 0 && roomZ > 0;
        if (die.centre.y() > (isInside ? 0 : table.fenceHeight))
            die.isOverFence = !isInside;

        // Only the top of the fence, and its outside, need to be boxes.
        const bool meetsTop = isInside && die.centre.y() + reachAlong(1) > table.fenceHeight;
        if (die.isOverFence || meetsTop) {
            if (isNear(std::min(gapX, gapZ)))
                for (const Box& wall : fenceOf(table))
                    die.centre += BoxOverlap(boxOf(die), wall, margin_)
                                      .report({.surface = Surface::Fence, .die = index}, touches_);
        } else {
            withPlane(index, basis, {-std::copysign(1.0f, die.centre.x()), 0, 0}, gapX, Surface::Fence);
            withPlane(index, basis, {0, 0, -std::copysign(1.0f, die.centre.z())}, gapZ, Surface::Fence);
        }
        if (die.isOverFence && hasSunkIntoTable(die.centre, reachAlong(1)))
            die.isOverFence = false;
        if (!die.isOverFence)
            withPlane(index, basis, {0, 1, 0}, die.centre.y() - reachAlong(1), Surface::Table);
    }

private:
    Box boxOf(const Die& die) const { return {die.pose(), {size_, size_, size_}}; }

    /// A die from outside can: the fence knocks it back, or it crosses a low one within a step.
    bool hasSunkIntoTable(const Vec3& centre, float reachDown) const {
        const Tuning::Table& table = tuning_.table;
        return std::abs(centre.x()) < table.width / 2 && std::abs(centre.z()) < table.length / 2 &&
               centre.y() < reachDown && centre.y() >= -table.thickness;
    }

    bool isNear(float gap) {
        clearance_ = std::min(clearance_, gap);
        return gap < margin_;
    }

    /// `gap` is that of the nearest corner.
    void withPlane(std::uint8_t index, const Basis& basis, const Vec3& normal, float gap, Surface surface) {
        if (!isNear(gap))
            return;
        Die& die = dice_[index];
        die.centre -= normal * std::min(gap, 0.0f);

        // Corners that will arrive within the step count too, or a rocking die would dig in and be lifted.
        const float step = tuning_.physics.fixedStep;
        const float fall = tuning_.physics.gravity * step * step * normal.y();
        const Vec3 ownNormal = normal * basis;
        const float centreGap = std::max(gap, 0.0f) + ownNormal.absolute().dot({1, 1, 1}) * size_ / 2;
        for (const Vec3& corner : boxCorners({0, 0, 0}, {size_, size_, size_})) {
            const float rise = corner.dot(ownNormal);
            if (rise > 0)
                continue;
            const Vec3 offset = basis * corner;
            const float cornerGap = std::max(centreGap + rise, 0.0f);
            const float closing = std::max(-die.velocityAt(offset - die.load).dot(normal), 0.0f);
            if (cornerGap < margin_ + fall + closing * step)
                touches_.add({die.centre + offset, normal, cornerGap, surface, index});
        }
    }

    std::span<Die> dice_;
    const Tuning& tuning_;
    TouchList<Touch>& touches_;
    float size_;
    float margin_;
    float clearance_ = BT_LARGE_FLOAT;
};

} // namespace

std::array<Box, 4> fenceOf(const Tuning::Table& table) {
    const float thick = table.fenceThickness;
    const float height = table.fenceHeight + table.thickness;
    const Vec3 middle(0, table.fenceHeight - height / 2, 0);
    const Vec3 aside((table.width + thick) / 2, 0, 0);
    const Vec3 ahead(0, 0, (table.length + thick) / 2);
    const Vec3 side(thick, height, table.length);
    const Vec3 end(table.width + 2 * thick, height, thick);
    return {{{translation(middle - aside), side},
             {translation(middle + aside), side},
             {translation(middle - ahead), end},
             {translation(middle + ahead), end}}};
}

float collide(std::span<Die> dice, const Tuning& tuning, TouchList<Touch>& touches) {
    touches.clear();
    Collider collider(dice, tuning, touches);
    const auto count = static_cast<std::uint8_t>(dice.size());
    for (std::uint8_t first = 0; first < count; ++first)
        for (std::uint8_t second = 0; second < first; ++second)
            collider.betweenDice(first, second);
    // The table comes last, so that no die is left pushed into it by another.
    for (std::uint8_t die = 0; die < count; ++die)
        collider.withTable(die);
    return collider.clearance();
}

} // namespace feelbench::dice
