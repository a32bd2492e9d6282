#include "simcore/games/stack/present/Overlays.h"

#include "simcore/base/Localised.h"
#include "simcore/games/stack/present/Box.h"

namespace feelbench::stack {
namespace {

constexpr Colour kPerfect = Colour::fromRgb(0x19d45a);
constexpr Colour kCut = Colour::fromRgb(0xffa51f);
constexpr Colour kMiss = Colour::fromRgb(0xff1030);
constexpr Colour kComing = Colour::fromRgb(0x4fb0ff);

} // namespace

Slab shownBlock(const Tower& tower, float blend) {
    // Centred on the last step, which is where a press would drop it, so the picture is neither early nor
    // late.
    return tower.block(tower.hasMissed() ? 0 : (blend - 0.5) * tower.stepSeconds());
}

void drawRules(const Tower& tower, Scene& scene) {
    constexpr double kWidth = 0.25;
    const Tuning& tuning = tower.tuning();
    const Axis axis = tower.axis();
    const auto mark = [&](double from, double to, double width, Colour colour) {
        if (from >= to)
            return;
        Slab strip{{tower.top().x.centre, width}, {tower.top().z.centre, width}};
        strip.along(axis) = {tower.top().along(axis).centre + (from + to) / 2, to - from};
        Box box = Box::ofLayer(strip, tower.score() + 1, tuning.layerHeight);
        box.pose.getOrigin() += Vec3(0, tuning.layerHeight / 2 + 0.02f, 0); // just over the block
        box.size.setY(0.02f);
        box.drawGlowing(colour.withOpacity(0.9f), scene);
    };

    const double perfect = tuning.tolerance;
    const double lands = std::max(tower.top().along(axis).size, perfect);
    mark(-tuning.startDistance, -lands, kWidth, kMiss);
    mark(-lands, -perfect, kWidth, kCut);
    mark(-perfect, perfect, 4 * kWidth, kPerfect);
    mark(perfect, lands, kWidth, kCut);
    mark(lands, tuning.travel - tuning.startDistance, kWidth, kMiss);
    const double centre = tower.slide().offset();
    mark(centre - 0.04, centre + 0.04, 6 * kWidth, kComing);
    scene.key = {{kComing, localised("The block's centre")},
                 {kPerfect, localised("Perfect")},
                 {kCut, localised("Cut")},
                 {kMiss, localised("Miss")}};
}

void drawTrail(const Tower& tower, const Trail& trail, Scene& scene) {
    if (trail.states.empty())
        return;
    const Tower& last = Tower::of(*trail.states.back());
    const auto draw = [&](const Slab& slab, int layer, Colour colour) {
        const Box box = Box::ofLayer(slab, layer, tower.tuning().layerHeight);
        if (!trail.superseded)
            box.draw(colour.withOpacity(0.3f), scene);
        box.drawOutline(0.05f, trail.superseded ? Colour().withOpacity(0.6f) : colour, scene);
    };
    for (int layer = std::max(tower.score() + 1, last.lowestKept()); layer <= last.score(); ++layer)
        draw(last.layer(layer), layer, kComing);
    if (last.hasMissed())
        draw(last.block(), last.score() + 1, kMiss);
}

void drawGhost(const Tower& tower, const Tower& ghost, float blend, Scene& scene) {
    const float layerHeight = tower.tuning().layerHeight;
    const Colour colour = ghost.hasMissed() ? kMiss : Colour();
    Box::ofLayer(shownBlock(ghost, blend), ghost.score() + 1, layerHeight)
        .draw(colour.withOpacity(0.4f), scene);
    Box::ofLayer(ghost.top(), ghost.score() + 1, layerHeight)
        .drawOutline(0.05f, colour.withOpacity(0.8f), scene);
}

} // namespace feelbench::stack
