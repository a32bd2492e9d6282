#include "simcore/games/arena/present/Scenery.h"

#include "simcore/base/Draw.h"
#include "simcore/scene/MeshBuilder.h"

namespace feelbench::arena {
namespace {

constexpr Colour kFenceRed = Colour::fromRgb(0xe5483c);
constexpr Colour kFenceWhite = Colour::fromRgb(0xf4f7fa);
constexpr Colour kBark = Colour::fromRgb(0x6b4a2f);

Vec3 onRing(float radius, float turns) {
    return aboutY(static_cast<float>(kFullTurn * turns)) * Vec3(0, 0, radius);
}

MeshPtr groundMesh(const Venue& venue, const Look& look) {
    const Tuning::World& world = venue.tuning.world;
    MeshBuilder mesh;
    std::uint64_t faces = 0;
    const auto addFace = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
        const Vec3 centre = (a + b + c) / 3;
        const float outside =
            std::clamp((std::hypot(centre.x(), centre.z()) / world.radius - 0.97f) * 12, 0.0f, 1.0f);
        // Speckle shows speed, and lighter tops show the hills.
        const float brightness =
            Draw(faces++).between(0.94f, 1) + 0.3f * centre.y() / std::max(world.hillHeight, 1.0f);
        mesh.triangle(a, b, c, look.ground.mixedWith(look.grass, outside).shaded(brightness));
    };
    for (int row = 0; row < Terrain::kCells; ++row) {
        for (int column = 0; column < Terrain::kCells; ++column) {
            const Vec3 near = venue.terrain.vertex(column, row);
            const Vec3 far = venue.terrain.vertex(column + 1, row + 1);
            addFace(near, venue.terrain.vertex(column, row + 1), far);
            addFace(near, far, venue.terrain.vertex(column + 1, row));
        }
    }
    return mesh.finish();
}

/// It has only an inner face, so that it never hides the car from a camera outside.
void addFence(MeshBuilder& mesh, const Venue& venue) {
    constexpr int kPanels = 96;
    const Vec3 up(0, 1.5f, 0);
    const Vec3 root(0, -1, 0);
    const auto foot = [&](int panel) {
        return venue.terrain.dropped(
            onRing(venue.tuning.world.radius + 0.2f, static_cast<float>(panel) / kPanels));
    };
    for (int panel = 0; panel < kPanels; ++panel) {
        const Vec3 left = foot(panel);
        const Vec3 right = foot(panel + 1);
        mesh.quad(left + root, left + up, right + up, right + root, panel % 2 == 0 ? kFenceRed : kFenceWhite);
        mesh.box(left + up / 2, {0.2f, 2.1f, 0.2f}, kFenceWhite.shaded(0.45f));
    }
}

void addCone(MeshBuilder& mesh, const Vec3& base, float radius, float height, Colour colour) {
    constexpr int kSides = 6;
    for (int side = 0; side < kSides; ++side)
        mesh.triangle(base + Vec3(0, height, 0), base + onRing(radius, static_cast<float>(side) / kSides),
                      base + onRing(radius, static_cast<float>(side + 1) / kSides), colour);
}

void addTrees(MeshBuilder& mesh, const Venue& venue, Colour grass) {
    constexpr int kTrees = 110;
    for (int tree = 0; tree < kTrees; ++tree) {
        const Draw draw(tree);
        const float distance = venue.tuning.world.radius * draw.at(0).between(1.25f, 1.55f);
        const Vec3 foot =
            venue.terrain.dropped(onRing(distance, (static_cast<float>(tree) + draw.uniform()) / kTrees));
        const float size = draw.at(1).between(1.6f, 3);
        const Colour leaves = grass.shaded(draw.at(2).between(0.55f, 0.85f));
        addCone(mesh, foot - Vec3(0, 0.5f, 0), size / 5, 2 * size, kBark);
        addCone(mesh, foot + Vec3(0, size / 2, 0), size, 2 * size, leaves);
        addCone(mesh, foot + Vec3(0, 1.5f * size, 0), 0.7f * size, 1.7f * size, leaves.shaded(1.1f));
    }
}

} // namespace

void Scenery::fit(const Venue& venue, const Look& look) {
    const std::array colours{look.ground, look.grass};
    if (ground_ && world_ == venue.tuning.world && colours_ == colours)
        return;
    world_ = venue.tuning.world;
    colours_ = colours;
    ground_ = groundMesh(venue, look);
    MeshBuilder props;
    addFence(props, venue);
    addTrees(props, venue, look.grass);
    props_ = props.finish();
}

void Scenery::present(Scene& scene) const {
    addInstance(scene, ground_, Finish::Ground, Transform::getIdentity());
    addInstance(scene, props_, Finish::Solid, Transform::getIdentity());
}

} // namespace feelbench::arena
