#include "simcore/physics/Convex.h"

#include <BulletCollision/CollisionShapes/btConvexPointCloudShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <LinearMath/btAabbUtil2.h>

namespace feelbench {
namespace {

btConvexPointCloudShape shapeOf(std::span<const Vec3> points) {
    // The shape borrows the points and only reads them.
    return {const_cast<Vec3*>(points.data()), static_cast<int>(points.size()), Vec3(1, 1, 1), false};
}

/// Of Bullet's two GJK solvers this is the one that writes to no global, so threads can share it.
btGjkEpaSolver2::sResults separationOf(const Convex& a, const Convex& b) {
    const btConvexPointCloudShape first = shapeOf(a.points());
    const btConvexPointCloudShape second = shapeOf(b.points());
    const Transform& inPlace = Transform::getIdentity();
    const Vec3 apart = (a.lowest() + a.highest()) - (b.lowest() + b.highest());
    btGjkEpaSolver2::sResults result{};
    btGjkEpaSolver2::Distance(&first, inPlace, &second, inPlace, apart, result);
    return result;
}

} // namespace

Convex::Convex(std::span<const Vec3> points) {
    for (const Vec3& point : points)
        add(point);
}

Convex Convex::swept(const Convex& shape, const Transform& from, const Transform& to) {
    Convex path;
    for (const Vec3& point : shape.points()) {
        path.add(from * point);
        path.add(to * point);
    }
    return path;
}

void Convex::add(const Vec3& point) {
    points_.at(count_++) = point;
    // Unlike Bullet's setMin and setMax, these compile without branches.
    for (int axis = 0; axis < 3; ++axis) {
        lowest_[axis] = std::min(lowest_[axis], point[axis]);
        highest_[axis] = std::max(highest_[axis], point[axis]);
    }
}

bool Convex::overlaps(const Convex& other) const {
    if (!TestAabbAgainstAabb2(lowest_, highest_, other.lowest_, other.highest_))
        return false;
    return separationOf(*this, other).status == btGjkEpaSolver2::sResults::Penetrating;
}

float Convex::distanceTo(const Convex& other) const {
    const btGjkEpaSolver2::sResults separation = separationOf(*this, other);
    switch (separation.status) {
    case btGjkEpaSolver2::sResults::Separated: return separation.distance;
    case btGjkEpaSolver2::sResults::Penetrating: return 0;
    default: return BT_LARGE_FLOAT; // the solver gave up, which `overlaps` too takes for no contact
    }
}

} // namespace feelbench
