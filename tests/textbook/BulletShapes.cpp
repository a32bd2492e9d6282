#include "tests/textbook/BulletShapes.h"

namespace feelbench::test {
namespace {

struct NearestContact : btCollisionWorld::ContactResultCallback {
    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper*, int, int,
                             const btCollisionObjectWrapper*, int, int) override {
        distance = std::min(distance, point.getDistance());
        return 0;
    }

    float distance = BT_LARGE_FLOAT;
};

} // namespace

PieceShape::PieceShape(const tunnel::Terrain& terrain, std::int64_t piece) {
    const int columns = terrain.columns();
    const int cells = terrain.cellsPerPiece();
    for (int ring = 0; ring <= cells; ++ring) {
        const Vec3 along(0, 0, static_cast<float>(ring) * terrain.ringSpacing());
        for (int column = 0; column <= columns; ++column)
            mesh_.findOrAddVertex(terrain.vertex(piece * cells + ring, column) + along, false);
    }
    for (int ring = 0; ring < cells; ++ring) {
        for (int column = 0; column < columns; ++column) {
            const int near = ring * (columns + 1) + column;
            const int far = near + columns + 1;
            mesh_.addTriangleIndices(near, far, far + 1);
            mesh_.addTriangleIndices(near, far + 1, near + 1);
        }
    }
    shape_ = std::make_unique<btBvhTriangleMeshShape>(&mesh_, true);
}

std::optional<PieceShape::Hit> PieceShape::cast(const Vec3& from, const Vec3& direction, float length) {
    btCollisionObject object;
    object.setCollisionShape(shape_.get());
    const Vec3 to = from + direction * length;
    btCollisionWorld::ClosestRayResultCallback result(from, to);
    btCollisionWorld::rayTestSingle(translation(from), translation(to), &object, shape_.get(),
                                    Transform::getIdentity(), result);
    if (!result.hasHit())
        return std::nullopt;
    return Hit{result.m_closestHitFraction * length, result.m_hitNormalWorld};
}

HullsShape::HullsShape(std::span<const Convex> parts) {
    for (const Convex& part : parts) {
        btConvexHullShape& hull = hulls_.emplace_back();
        hull.setMargin(0);
        for (const Vec3& point : part.points())
            hull.addPoint(point);
        compound_.addChildShape(Transform::getIdentity(), &hull);
    }
}

bool ContactTest::areWithin(float gap, HullsShape& a, const Transform& poseOfA, HullsShape& b,
                            const Transform& poseOfB) {
    btCollisionObject first;
    first.setCollisionShape(&a.shape());
    first.setWorldTransform(poseOfA);
    btCollisionObject second;
    second.setCollisionShape(&b.shape());
    second.setWorldTransform(poseOfB);

    NearestContact nearest;
    nearest.m_closestDistanceThreshold = std::max(gap, 0.0f);
    world_.contactPairTest(&first, &second, nearest);
    return nearest.distance <= gap;
}

} // namespace feelbench::test
