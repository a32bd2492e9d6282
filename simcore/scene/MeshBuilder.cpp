#include "simcore/scene/MeshBuilder.h"

#include <LinearMath/btConvexHullComputer.h>

namespace feelbench {

void MeshBuilder::triangle(const Vec3& a, const Vec3& b, const Vec3& c, Colour colour) {
    const Float3 normal = toFloat3((b - a).cross(c - a).safeNormalize());
    for (const Vec3* corner : {&a, &b, &c})
        mesh_.push_back({toFloat3(*corner), normal, colour});
}

void MeshBuilder::quad(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d, Colour colour) {
    triangle(a, b, c, colour);
    triangle(a, c, d, colour);
}

void MeshBuilder::hull(std::span<const Vec3> points, Colour colour) {
    btConvexHullComputer hull;
    hull.compute(&points.front().x(), sizeof(Vec3), static_cast<int>(points.size()), 0, 0);
    for (int face = 0; face < hull.faces.size(); ++face) {
        const btConvexHullComputer::Edge* edge = &hull.edges[hull.faces[face]];
        const int first = edge->getSourceVertex();
        for (edge = edge->getNextEdgeOfFace(); edge->getTargetVertex() != first;
             edge = edge->getNextEdgeOfFace())
            triangle(hull.vertices[first], hull.vertices[edge->getSourceVertex()],
                     hull.vertices[edge->getTargetVertex()], colour);
    }
}

void MeshBuilder::box(const Vec3& centre, const Vec3& size, Colour colour) {
    hull(boxCorners(centre, size), colour);
}

const MeshPtr& unitCube() {
    static const MeshPtr cube = [] {
        MeshBuilder mesh;
        mesh.box({0, 0, 0}, {1, 1, 1}, {});
        return mesh.finish();
    }();
    return cube;
}

Instance instanceAt(const Transform& transform, const Vec3& scale, Colour tint) {
    Instance instance{.tint = tint};
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column)
            instance.transform[row * 4 + column] = transform.getBasis()[row][column] * scale[column];
        instance.transform[row * 4 + 3] = transform.getOrigin()[row];
    }
    return instance;
}

} // namespace feelbench
