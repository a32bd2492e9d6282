#include "simcore/games/tunnel/Shapes.h"

namespace feelbench::tunnel {
namespace {

/// m. How far items reach into the ground.
constexpr float kRootDepth = 1;

struct Corner {
    float x;
    float y;
};

Convex extruded(const std::array<Corner, 4>& outline, float depth) {
    std::vector<Vec3> points;
    for (const Corner& corner : outline) {
        points.emplace_back(corner.x, corner.y, -depth / 2);
        points.emplace_back(corner.x, corner.y, depth / 2);
    }
    return Convex(points);
}

} // namespace

ItemShape obstacleShape(const Tuning::ItemSizes& sizes) {
    ItemShape shape{{}, {}, sizes.obstacleWidth / 2, sizes.obstacleDepth / 2, sizes.obstacleHeight};
    constexpr int kSpikes = 3;
    const float spikeWidth = sizes.obstacleWidth / kSpikes;
    for (const float x : {-spikeWidth, 0.0f, spikeWidth}) {
        const auto root = boxCorners({x, -kRootDepth / 2, 0}, {spikeWidth, kRootDepth, sizes.obstacleDepth});
        std::vector<Vec3> points(root.begin(), root.end());
        points.emplace_back(x, sizes.obstacleHeight, 0);
        shape.parts.emplace_back(points);
    }
    return shape;
}

ItemShape gateShape(const Tuning::ItemSizes& sizes) {
    const float outer = sizes.gateWidth / 2;
    const float inner = sizes.gateOpening / 2;
    const float top = sizes.gateHeight;
    const float bar = std::min(outer - inner, top / 4);
    const float chamfer = std::min(inner / 2, top / 5);

    // The right half of the arch, from the ground up, along its outer and its inner edge.
    const std::array<Corner, 3> outside{
        {{outer, -kRootDepth}, {outer, top - chamfer - bar / 2}, {inner - chamfer + bar / 2, top}}};
    const std::array<Corner, 3> inside{
        {{inner, -kRootDepth}, {inner, top - chamfer - bar}, {inner - chamfer, top - bar}}};
    const auto mirrored = [](Corner corner) { return Corner{-corner.x, corner.y}; };

    ItemShape shape{{},
                    {},
                    std::max(outer, sizes.triggerWidth / 2),
                    sizes.gateDepth / 2,
                    std::max(top, (top + sizes.triggerHeight) / 2)};
    for (std::size_t i = 0; i < 2; ++i) {
        std::array<Corner, 4> outline{outside[i], outside[i + 1], inside[i + 1], inside[i]};
        shape.parts.push_back(extruded(outline, sizes.gateDepth));
        std::ranges::transform(outline, outline.begin(), mirrored);
        shape.parts.push_back(extruded(outline, sizes.gateDepth));
    }
    shape.parts.push_back(
        extruded({outside[2], inside[2], mirrored(inside[2]), mirrored(outside[2])}, sizes.gateDepth));
    shape.trigger =
        Convex(boxCorners({0, top / 2, 0}, {sizes.triggerWidth, sizes.triggerHeight, sizes.gateDepth / 2}));
    return shape;
}

Transform itemToTunnel(const Terrain& terrain, const WallPoint& foot, double origin) {
    const Basis turned = aboutZ(static_cast<float>(foot.angle));
    return Transform(turned,
                     turned * Vec3(0, -terrain.radiusAt(foot), static_cast<float>(foot.along - origin)));
}

} // namespace feelbench::tunnel
