#include "simcore/games/tunnel/present/CollidersView.h"

#include "simcore/base/Localised.h"
#include "simcore/scene/MeshBuilder.h"

#include <algorithm>

namespace feelbench::tunnel {
namespace {

constexpr Colour kCollider = Colour::fromRgb(0xff2fd0);
constexpr Colour kTrigger = Colour::fromRgb(0x20f0ff);

constexpr std::size_t kMostItems = 400;
constexpr double kOutlinesAhead = 60;  // m; beyond it an outline is thinner than a pixel
constexpr double kOutlinesBehind = 10; // m

struct Edge {
    Vec3 from;
    Vec3 to;
    Vec3 normal;
};

/// Each once, and without the diagonals that merely split a flat face.
std::vector<Edge> edgesOf(const Convex& solid) {
    MeshBuilder builder;
    builder.hull(solid.points(), {});
    const MeshPtr faces = builder.finish();
    std::vector<Edge> edges;
    for (std::size_t corner = 0; corner < faces->size(); ++corner) {
        const Vertex& next = (*faces)[corner % 3 == 2 ? corner - 2 : corner + 1];
        const Edge edge{toVec3((*faces)[corner].position), toVec3(next.position), toVec3(next.normal)};
        const auto twin = std::ranges::find_if(
            edges, [&edge](const Edge& other) { return other.from == edge.to && other.to == edge.from; });
        if (twin == edges.end())
            edges.push_back(edge);
        else if (twin->normal.dot(edge.normal) > 0.9999f)
            edges.erase(twin);
    }
    return edges;
}

void outline(const Convex& solid, Colour colour, MeshBuilder& mesh) {
    constexpr float kRadius = 0.025f; // m
    for (const Edge& edge : edgesOf(solid)) {
        const Vec3 out = edge.normal * kRadius;
        const Vec3 aside = (edge.to - edge.from).safeNormalize().cross(out);
        std::vector<Vec3> wire;
        for (const Vec3& offset : {out, aside, -out, -aside})
            wire.insert(wire.end(), {edge.from + offset, edge.to + offset});
        mesh.hull(wire, colour);
    }
}

MeshPtr outlineOf(const ItemShape& shape) {
    MeshBuilder mesh;
    for (const Convex& part : shape.parts)
        outline(part, kCollider, mesh);
    if (shape.trigger)
        outline(*shape.trigger, kTrigger, mesh);
    return mesh.finish();
}

} // namespace

void CollidersView::fit(const Course& course) {
    if (car_ && sizes_ == course.tuning.items && shape_ == course.tuning.shape)
        return;
    sizes_ = course.tuning.items;
    shape_ = course.tuning.shape;
    obstacle_ = outlineOf(course.obstacle);
    gate_ = outlineOf(course.gate);
    car_ = outlineOf({.parts = {course.car.body, course.car.cabin}, .trigger = std::nullopt});
}

void CollidersView::present(const Course& course, const ItemField& items, const View& view, Scene& scene) {
    fit(course);
    const double here = view.car.at.along;
    const double ahead = std::min<double>(course.tuning.showItemDistance, kOutlinesAhead);
    items.forNearestIn({here - kOutlinesBehind, here + ahead}, kMostItems, [&](const Item& item) {
        scene.instancesOf(item.kind == ItemKind::Gate ? gate_ : obstacle_, Finish::Translucent)
            .push_back(instanceAt(view.tunnelToScene(here) * itemToTunnel(course.terrain, item.at, here)));
        return true;
    });
    scene.instancesOf(car_, Finish::Translucent).push_back(instanceAt(view.carToScene));
    scene.key.insert(scene.key.end(), {{kCollider, localised("Collider")}, {kTrigger, localised("Trigger")}});
}

} // namespace feelbench::tunnel
