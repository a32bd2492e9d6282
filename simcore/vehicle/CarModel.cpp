#include "simcore/vehicle/CarModel.h"

#include "simcore/scene/MeshBuilder.h"

namespace feelbench {
namespace {

constexpr Colour kRubber = Colour::fromRgb(0x24262b);
constexpr Colour kMetal = Colour::fromRgb(0xc9d1da);
constexpr Colour kGlass = Colour::fromRgb(0x16263f);
constexpr Colour kTrim = Colour::fromRgb(0xf4f7fa);
constexpr Colour kTailLight = Colour::fromRgb(0xff3b30);
constexpr Colour kHeadLight = Colour::fromRgb(0xfff3b0);

/// A level rectangle, centred from left to right.
struct Deck {
    float y;
    float halfWidth;
    float back;
    float front;
};

/// The hull of a stack of decks, moved sideways by `x`.
struct Solid {
    Colour colour;
    std::vector<Deck> decks;
    float x = 0;
};

/// Each inner list is one part. x and z run from -1 to 1 over the body, and y from 0 at its underside to
/// 1 at its top and 2 at the roof.
std::vector<std::vector<Solid>> designOf(Colour paint) {
    const Colour shade = paint.shaded(0.7f);
    return {
        {{paint,
          {{0.1f, 0.9f, 0.25f, 0.95f},
           {0.6f, 1, 0.25f, 1},
           {0.8f, 0.85f, 0.25f, 0.93f},
           {1, 0.92f, 0.25f, 0.35f}}},
         {kHeadLight, {{0.42f, 0.2f, 0.9f, 1.01f}, {0.66f, 0.2f, 0.9f, 1.01f}}, -0.62f},
         {kHeadLight, {{0.42f, 0.2f, 0.9f, 1.01f}, {0.66f, 0.2f, 0.9f, 1.01f}}, 0.62f}},
        {{paint, {{0.1f, 0.9f, -0.45f, 0.25f}, {0.6f, 1, -0.45f, 0.25f}, {1, 0.92f, -0.45f, 0.25f}}},
         {kRubber, {{0, 0.8f, -0.9f, 0.9f}, {0.15f, 0.8f, -0.9f, 0.9f}}}},
        {{paint, {{0.1f, 0.9f, -0.95f, -0.45f}, {0.6f, 1, -1, -0.45f}, {1, 0.92f, -0.97f, -0.45f}}},
         {kTrim, {{0.9f, 0.16f, -0.975f, -0.45f}, {1.02f, 0.16f, -0.975f, -0.45f}}},
         {kTailLight, {{0.56f, 0.22f, -1.02f, -0.9f}, {0.84f, 0.22f, -1.01f, -0.9f}}, -0.64f},
         {kTailLight, {{0.56f, 0.22f, -1.02f, -0.9f}, {0.84f, 0.22f, -1.01f, -0.9f}}, 0.64f}},
        {{kGlass, {{1, 0.8f, -0.58f, 0.36f}, {1.86f, 0.66f, -0.42f, 0.12f}}}},
        {{paint, {{1.84f, 0.7f, -0.45f, 0.15f}, {2, 0.62f, -0.41f, 0.1f}}},
         {kTrim, {{1.9f, 0.16f, -0.43f, 0.12f}, {2.02f, 0.16f, -0.41f, 0.1f}}}},
        {{shade, {{1.3f, 0.98f, -1.02f, -0.8f}, {1.42f, 0.98f, -1.05f, -0.92f}}},
         {kRubber, {{1, 0.05f, -0.92f, -0.82f}, {1.32f, 0.05f, -0.96f, -0.88f}}, -0.55f},
         {kRubber, {{1, 0.05f, -0.92f, -0.82f}, {1.32f, 0.05f, -0.96f, -0.88f}}, 0.55f}},
        {{kRubber, {{0.05f, 0.92f, -1.03f, -0.9f}, {0.34f, 0.96f, -1.05f, -0.9f}}}},
    };
}

void addSolid(MeshBuilder& mesh, const Solid& solid, const CarShape& shape) {
    std::vector<Vec3> points;
    for (const Deck& deck : solid.decks) {
        const float y =
            (std::min(deck.y, 1.0f) - 0.5f) * shape.height + std::max(deck.y - 1, 0.0f) * shape.cabinHeight;
        for (const float x : {solid.x - deck.halfWidth, solid.x + deck.halfWidth})
            for (const float z : {deck.back, deck.front})
                points.emplace_back(x * shape.width / 2, y, z * shape.length / 2);
    }
    mesh.hull(points, solid.colour);
}

CarModel::Part centred(Mesh mesh) {
    Vec3 lowest(BT_LARGE_FLOAT, BT_LARGE_FLOAT, BT_LARGE_FLOAT);
    Vec3 highest = -lowest;
    for (const Vertex& vertex : mesh) {
        lowest.setMin(toVec3(vertex.position));
        highest.setMax(toVec3(vertex.position));
    }
    const Vec3 centre = (lowest + highest) / 2;
    for (Vertex& vertex : mesh)
        vertex.position = toFloat3(toVec3(vertex.position) - centre);
    return {std::make_shared<const Mesh>(std::move(mesh)), centre, highest - lowest};
}

MeshPtr wheelMesh(float radius, float width) {
    MeshBuilder mesh;
    const auto addDisc = [&mesh](int sides, float discRadius, float discWidth, Colour colour) {
        std::vector<Vec3> rim;
        for (int side = 0; side < sides; ++side)
            for (const float x : {-discWidth / 2, discWidth / 2})
                rim.push_back(aboutX(static_cast<float>(kFullTurn * side / sides)) * Vec3(x, discRadius, 0));
        mesh.hull(rim, colour);
    };
    addDisc(10, radius, width, kRubber);
    addDisc(5, radius * 0.6f, width * 1.1f, kMetal);
    return mesh.finish();
}

} // namespace

CarModel::CarModel(const CarShape& shape, Colour paint) {
    const Vec3 wheelSize = Vec3(0.85f, 2, 2) * shape.wheelRadius;
    const MeshPtr wheel = wheelMesh(shape.wheelRadius, wheelSize.x());
    for (const Vec3& hub : CarGeometry(shape).hubs)
        parts.push_back({wheel, hub, wheelSize});

    Mesh whole;
    for (const std::vector<Solid>& solids : designOf(paint)) {
        MeshBuilder builder;
        for (const Solid& solid : solids)
            addSolid(builder, solid, shape);
        const MeshPtr part = builder.finish();
        whole.insert(whole.end(), part->begin(), part->end());
        parts.push_back(centred(*part));
    }
    bodywork = std::make_shared<const Mesh>(std::move(whole));
}

} // namespace feelbench
