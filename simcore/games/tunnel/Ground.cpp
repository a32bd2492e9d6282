#include "simcore/games/tunnel/Ground.h"

namespace feelbench::tunnel {
namespace {

Plane planeThrough(const Vec3& point, const Vec3& normal) {
    return {normal, normal.dot(point)};
}

} // namespace

Cell::Cell(const Terrain& terrain, std::int64_t ring, int column) : ring_(ring), column_(column) {
    const Vec3 nextRing(0, 0, terrain.ringSpacing());
    const Vec3 corner = terrain.vertex(ring, column);
    const Vec3 round = terrain.vertex(ring, column + 1) - corner;
    const Vec3 along = terrain.vertex(ring + 1, column) + nextRing - corner;
    const Vec3 across = terrain.vertex(ring + 1, column + 1) + nextRing - corner;
    const Vec3 outward = terrain.outward(column) + terrain.outward(column + 1);

    if (terrain.hasOtherDiagonal()) {
        triangles_[0] = planeThrough(corner + across, (across - round).cross(across - along).normalized());
        triangles_[1] = planeThrough(corner, along.cross(round).normalized());
        diagonal_ = planeThrough(corner + round, outward.cross(along - round));
    } else {
        triangles_[0] = planeThrough(corner, along.cross(across).normalized());
        triangles_[1] = planeThrough(corner, across.cross(round).normalized());
        diagonal_ = planeThrough(corner, across.cross(outward));
    }
}

float Cell::distanceFromAxis(const Vec3& onAxis, const Vec3& direction) const {
    const auto distanceTo = [&](const Plane& plane) {
        return plane.heightOf(onAxis) / -plane.normal.dot(direction);
    };
    const float toFirst = distanceTo(triangles_[0]);
    const bool onFirst = toFirst > 0 && &under(onAxis + direction * toFirst) == triangles_.data();
    return onFirst ? toFirst : distanceTo(triangles_[1]);
}

Ground::Ground(const Terrain& terrain, const WallPoint& origin, Cache& cache)
    : terrain_(terrain), cache_(cache), ring_(terrain.ringAt(origin.along)),
      column_(terrain.columnAt(origin.angle)),
      pastRing_(static_cast<float>(origin.along - terrain.alongOf(ring_))),
      ringsPerMetre_(1 / terrain.ringSpacing()) {}

} // namespace feelbench::tunnel
