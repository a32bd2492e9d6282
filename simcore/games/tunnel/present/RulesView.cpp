#include "simcore/games/tunnel/present/RulesView.h"

#include "simcore/base/Localised.h"
#include "simcore/scene/MeshBuilder.h"

namespace feelbench::tunnel {
namespace {

constexpr std::array<Colour, SpawnRules::kMost> kRuleColours{
    Colour::fromRgb(0xff7a00), Colour::fromRgb(0x2050ff), Colour::fromRgb(0xffee30),
    Colour::fromRgb(0x8a20d0)};
constexpr Colour kPath = Colour::fromRgb(0xffffff);

constexpr double kRulesBehind = 8; // m
constexpr double kRulesAhead = 90; // m
constexpr int kMostTiles = 4000;   // keeps a frame quick on the finest grid; the nearest are drawn

/// Paints on the wall, a little above it.
class Brush {
public:
    Brush(const Terrain& terrain, const View& view, std::vector<Instance>& triangles, float lift)
        : terrain_(terrain), view_(view), triangles_(triangles), lift_(lift) {}

    /// The corners go round it. It should be no larger than a cell, or it cuts through the ground.
    void patch(const std::array<WallPoint, 4>& corners, Colour colour) {
        std::array<Vec3, 4> points;
        std::ranges::transform(corners, points.begin(), [this](const WallPoint& at) { return inScene(at); });
        triangle(points[0], points[1], points[2], colour);
        triangle(points[0], points[2], points[3], colour);
    }

private:
    Vec3 inScene(const WallPoint& at) const {
        const float radius = terrain_.radiusAt({at.along, wrapped(at.angle)}) - lift_;
        const auto angle = static_cast<float>(at.angle);
        return view_.tunnelToScene(at.along) * Vec3(radius * std::sin(angle), -radius * std::cos(angle), 0);
    }

    void triangle(const Vec3& a, const Vec3& b, const Vec3& c, Colour colour) {
        const Basis sides = Basis(b - a, c - a, (b - a).cross(c - a)).transpose();
        triangles_.push_back(instanceAt(Transform(sides, a), {1, 1, 1}, colour));
    }

    const Terrain& terrain_;
    const View& view_;
    std::vector<Instance>& triangles_;
    float lift_; ///< m
};

/// A rule goes by the nearest vertex, so a tile reaches half a cell each way from one.
void paintTile(const Terrain& terrain, const WallPoint& vertex, std::span<const Colour> colours,
               Brush& brush) {
    const double width = kFullTurn / terrain.columns();
    const std::size_t stripes = 2 * colours.size();
    const double stripeWidth = width / static_cast<double>(stripes);
    for (std::size_t stripe = 0; stripe < stripes; ++stripe) {
        const double left = vertex.angle - width / 2 + static_cast<double>(stripe) * stripeWidth;
        const double right = left + stripeWidth;
        for (const double end :
             {vertex.along - terrain.ringSpacing() / 2, vertex.along + terrain.ringSpacing() / 2})
            brush.patch({{{vertex.along, left}, {end, left}, {end, right}, {vertex.along, right}}},
                        colours[stripe % colours.size()].withOpacity(0.6f));
    }
}

void paintRules(const Race& race, double from, double to, Brush brush) {
    const Terrain& terrain = race.course().terrain;
    const SpawnRules& rules = race.course().tuning.spawnRules;
    const std::int64_t first = std::max<std::int64_t>(terrain.ringAt(from), 1);
    const std::int64_t last = std::min(terrain.ringAt(to), first + kMostTiles / terrain.columns());
    std::vector<Colour> acting;
    for (std::int64_t ring = first; ring <= last; ++ring) {
        const float speed = race.items().speedAt(terrain.alongOf(ring));
        for (int column = 0; column < terrain.columns(); ++column) {
            const WallPoint vertex{terrain.alongOf(ring), terrain.angleOf(column)};
            acting.clear();
            for (int rule = 0; rule < rules.count; ++rule)
                if (rules.rules[rule].actsAt(terrain, vertex, speed))
                    acting.push_back(kRuleColours[rule]);
            if (!acting.empty())
                paintTile(terrain, vertex, acting, brush);
        }
    }
}

/// A line down the middle of where the car's centre can be.
void paintPath(const SafePath& path, const Terrain& terrain, double from, double to, Brush brush) {
    constexpr double kStride = 0.5; // m
    const double halfWidth = 0.2 / terrain.radius();
    const auto middleAt = [&path](double along) {
        const SafePath::Span span = path.between(along, along);
        return (span.least + span.most) / 2;
    };
    for (std::int64_t piece = floorToInt(std::max(from, 0.0) / kStride); piece < floorToInt(to / kStride);
         ++piece) {
        const double near = static_cast<double>(piece) * kStride;
        const double far = near + kStride;
        brush.patch({{{near, middleAt(near) - halfWidth},
                      {far, middleAt(far) - halfWidth},
                      {far, middleAt(far) + halfWidth},
                      {near, middleAt(near) + halfWidth}}},
                    kPath.withOpacity(0.9f));
    }
}

/// "Rule 1: curvature below -2, obstacles ×0".
std::string describe(const SpawnRules::Rule& rule, int number) {
    constexpr std::array kMeasures{translatable("slope"), translatable("curvature"), translatable("speed")};
    const std::string measure = localised(kMeasures[static_cast<std::size_t>(rule.when)]);
    std::string text = rule.is == SpawnRules::Side::Above
                           // Translators: as in "Rule 1: slope above 5".
                           ? localised("Rule {}: {} above {}", number, measure, rule.threshold)
                           : localised("Rule {}: {} below {}", number, measure, rule.threshold);
    if (rule.factors.obstacles != 1)
        text += localised(", obstacles ×{}", rule.factors.obstacles);
    if (rule.factors.gates != 1)
        text += localised(", gates ×{}", rule.factors.gates);
    return text;
}

} // namespace

RulesView::RulesView() {
    MeshBuilder mesh;
    mesh.triangle({0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {});
    mesh.triangle({0, 0, 0}, {0, 1, 0}, {1, 0, 0}, {});
    triangle_ = mesh.finish();
}

void RulesView::present(const Race& race, const View& view, Scene& scene) {
    const Course& course = race.course();
    const double from = view.car.at.along - kRulesBehind;
    const double to = view.car.at.along + std::min<double>(course.tuning.showItemDistance, kRulesAhead);
    const auto brushAt = [&](float lift) {
        return Brush(course.terrain, view, scene.instancesOf(triangle_, Finish::Translucent), lift);
    };

    const SpawnRules& rules = course.tuning.spawnRules;
    if (rules.count > 0)
        paintRules(race, from, to, brushAt(0.07f));
    for (int rule = 0; rule < rules.count; ++rule)
        scene.key.push_back({kRuleColours[rule], describe(rules.rules[rule], rule + 1)});

    if (const std::optional<SafePath>& path = race.items().path()) {
        paintPath(*path, course.terrain, from, to, brushAt(0.12f));
        scene.key.push_back({kPath, localised("Guaranteed path")});
    }
    colliders_.present(course, race.items(), view, scene);
}

} // namespace feelbench::tunnel
