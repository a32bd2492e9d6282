#pragma once

#include "simcore/games/tunnel/Course.h"

#include <btBulletCollisionCommon.h>

#include <deque>

namespace feelbench::test {

/// One piece of the tunnel as a BVH mesh. z counts from the piece's start.
class PieceShape {
public:
    struct Hit {
        float distance;
        Vec3 normal;
    };

    PieceShape(const tunnel::Terrain& terrain, std::int64_t piece);

    btCollisionShape& shape() { return *shape_; }

    /// Bullet's own ray test.
    std::optional<Hit> cast(const Vec3& from, const Vec3& direction, float length);

private:
    btTriangleMesh mesh_;
    std::unique_ptr<btBvhTriangleMeshShape> shape_;
};

/// Convex parts as one compound shape, with no margin to round them off.
class HullsShape {
public:
    explicit HullsShape(std::span<const Convex> parts);

    btCollisionShape& shape() { return compound_; }

private:
    std::deque<btConvexHullShape> hulls_;
    btCompoundShape compound_;
};

/// Bullet's own contact test, for two shapes at a time.
class ContactTest {
public:
    /// Whether they come within `gap` metres. A negative gap asks for an overlap that deep.
    bool areWithin(float gap, HullsShape& a, const Transform& poseOfA, HullsShape& b,
                   const Transform& poseOfB);

private:
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
};

} // namespace feelbench::test
