#pragma once

#include "simcore/physics/Math.h"
#include "simcore/scene/Scene.h"

#include <span>

namespace feelbench {

/// Builds a flat-shaded mesh.
class MeshBuilder {
public:
    void reserveTriangles(std::size_t count) { mesh_.reserve(count * 3); }

    /// The corners go clockwise, seen from the front.
    void triangle(const Vec3& a, const Vec3& b, const Vec3& c, Colour colour);
    void quad(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d, Colour colour);

    /// The convex hull of the points.
    void hull(std::span<const Vec3> points, Colour colour);
    void box(const Vec3& centre, const Vec3& size, Colour colour);

    MeshPtr finish() { return std::make_shared<const Mesh>(std::move(mesh_)); }

private:
    Mesh mesh_;
};

/// White, and one metre across.
const MeshPtr& unitCube();

inline Float3 toFloat3(const Vec3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

inline Vec3 toVec3(const Float3& vector) {
    return {vector.x, vector.y, vector.z};
}

Instance instanceAt(const Transform& transform, const Vec3& scale = {1, 1, 1}, Colour tint = {});

inline void addInstance(Scene& scene, const MeshPtr& mesh, Finish finish, const Transform& pose,
                        const Vec3& scale = {1, 1, 1}, Colour tint = {}) {
    scene.instancesOf(mesh, finish).push_back(instanceAt(pose, scale, tint));
}

} // namespace feelbench
