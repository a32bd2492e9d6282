#include "simcore/games/stack/present/TowerPresenter.h"

#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/games/stack/Parameters.h"
#include "simcore/games/stack/Purpose.h"
#include "simcore/games/stack/present/Overlays.h"
#include "simcore/games/stack/present/Palette.h"
#include "simcore/games/stack/present/Sounds.h"

namespace feelbench::stack {
namespace {

Box boxOf(const Tower& tower, int layer) {
    return Box::ofLayer(tower.layer(layer), layer, tower.tuning().layerHeight);
}

} // namespace

TowerPresenter::TowerPresenter(const Values& values) : look_(parameters().look.read(values)) {}

Colour TowerPresenter::colourOf(const Tower& tower, int layer) const {
    return colourOfLayer(layer, look_.colourStep, tower.seed());
}

Vec3 TowerPresenter::focusOn(const Tower& tower) const {
    return boxOf(tower, highestStanding(tower)).pose.getOrigin() + Vec3(0, tower.tuning().layerHeight / 2, 0);
}

void TowerPresenter::cutTo(const Simulation& simulation) {
    sinceMiss_.reset();
    layersBurst_ = 0;
    glow_ = flown_ = 0;
    inspecting_ = true;
    cues_.clear();
    effects_.clear();
    camera_.snapTo(focusOn(Tower::of(simulation)));
}

void TowerPresenter::observe(const Simulation& simulation) {
    const Tower& tower = Tower::of(simulation);
    if (!tower.drop())
        return;
    const Drop& drop = *tower.drop();
    switch (drop.kind) {
    case Drop::Kind::Perfect:
        glow_ = 1;
        effects_.ripple(boxOf(tower, tower.score()), tower.perfectsInARow());
        cues_.push_back({sounds().perfect(tower.perfectsInARow()), look_.effectsVolume});
        break;
    case Drop::Kind::Cut:
        effects_.dropOffcut(Box::ofLayer(drop.offcut, tower.score(), tower.tuning().layerHeight),
                            (drop.axis == Axis::X ? Vec3(1, 0, 0) : Vec3(0, 0, 1)) *
                                (drop.offset > 0 ? 1.0f : -1.0f),
                            colourOf(tower, tower.score()));
        cues_.push_back({sounds().cut, look_.effectsVolume});
        break;
    case Drop::Kind::Miss:
        sinceMiss_ = 0;
        cues_.push_back({sounds().miss, look_.effectsVolume});
        break;
    }
}

void TowerPresenter::retune(const Values& values, const Simulation&) {
    look_ = parameters().look.read(values);
    inspecting_ = true;
}

void TowerPresenter::present(const Simulation& simulation, const Moment& moment, Scene& scene) {
    const Tower& tower = Tower::of(simulation);
    const float seconds = moment.paused ? moment.realElapsed : moment.elapsed; // for what moves in a pause
    inspecting_ &= moment.paused;
    if (sinceMiss_) {
        *sinceMiss_ += moment.elapsed;
        burstLayersDue(tower);
    }

    const Vec3 focus = focusOn(tower);
    scene.camera = camera_.follow(look_.camera, focus, moment, seconds);
    scene.lighting = lightingUnder(look_.background, std::hypot(look_.camera.distance, look_.camera.height));
    presentLayers(tower, scene);
    presentBlock(tower, moment, seconds, scene);
    effects_.presentMotes(look_, {0, scene.camera.target.y, 0}, moment.reduceMotion ? 0 : moment.elapsed,
                          scene);
    effects_.present(look_, moment.elapsed, scene);
    if (moment.showRules && !tower.hasMissed())
        drawRules(tower, scene);

    constexpr float kGlowSeconds = 0.6f;
    glow_ = std::max(glow_ - moment.elapsed / kGlowSeconds, 0.0f);
    scene.texts.push_back({HudSpot::TopCentre, std::to_string(tower.score()), 0.1f, glow_});
    scene.texts.push_back({HudSpot::TopRight, formatClock(moment.runSeconds), 0.048f});
    if (tower.perfectsInARow() > 1)
        scene.texts.push_back({HudSpot::TopLeft, localised("Perfect ×{}", tower.perfectsInARow()), 0.048f});

    scene.loop = {sounds().music, look_.musicVolume};
    scene.cues.swap(cues_);
    scene.endingShown = sinceMiss_ && *sinceMiss_ >= look_.restartDelay;
}

void TowerPresenter::burstLayersDue(const Tower& tower) {
    const int before = layersBurst_;
    while (highestStanding(tower) > tower.lowestKept() &&
           *sinceMiss_ >= look_.burstInterval * static_cast<float>(layersBurst_ + 1)) {
        const int layer = highestStanding(tower);
        effects_.burst(boxOf(tower, layer), colourOf(tower, layer), look_.burstSpeed,
                       drawFor(tower.seed(), Purpose::Burst).at(layer));
        ++layersBurst_;
    }
    if (layersBurst_ > before)
        cues_.push_back({sounds().pop, look_.effectsVolume});
}

void TowerPresenter::presentLayers(const Tower& tower, Scene& scene) const {
    for (int layer = highestStanding(tower); layer >= tower.lowestKept(); --layer)
        boxOf(tower, layer).draw(colourOf(tower, layer), scene);

    // A pillar goes on down into the haze. It is in drums because haze is worked out only at corners.
    constexpr int kDrums = 12;
    const Colour colour = colourOf(tower, tower.lowestKept()).mixedWith(look_.background, 0.55f);
    Box drum = boxOf(tower, tower.lowestKept());
    const float drumHeight = scene.lighting.fogEnd / kDrums;
    drum.pose.getOrigin() += Vec3(0, (drumHeight - drum.size.y()) / 2, 0);
    drum.size.setY(drumHeight);
    for (int i = 0; i < kDrums; ++i) {
        drum.pose.getOrigin() -= Vec3(0, drumHeight, 0);
        drum.draw(colour, scene);
    }
}

void TowerPresenter::presentBlock(const Tower& tower, const Moment& moment, float seconds, Scene& scene) {
    constexpr float kFramesPerSecond = 60;
    const bool showsPause = moment.paused && look_.cardOnPause && !inspecting_ && !moment.showRules;
    const float share =
        moment.reduceMotion ? 1 : 1 - std::pow(1 - look_.cardBlend, kFramesPerSecond * seconds);
    flown_ = std::lerp(flown_, sinceMiss_ || showsPause ? 1.0f : 0.0f, share);

    const int layer = tower.score() + 1;
    Box::ofLayer(shownBlock(tower, moment.blend), layer, tower.tuning().layerHeight)
        .blendedWith(cardBefore(scene.camera), flown_)
        .draw(colourOf(tower, layer), scene);

    constexpr float kNearlyThere = 0.9f;
    if (showsPause && !sinceMiss_ && flown_ > kNearlyThere)
        scene.panel = {localised("Paused"), {{localised("Score"), std::to_string(tower.score())}}, {}};
}

void TowerPresenter::presentTrail(const Simulation& simulation, const Trail& trail, Scene& scene) {
    drawTrail(Tower::of(simulation), trail, scene);
}

void TowerPresenter::presentGhost(const Simulation& simulation, const GhostMoment& ghost, Scene& scene) {
    drawGhost(Tower::of(simulation), Tower::of(*ghost.after), ghost.blend, scene);
}

} // namespace feelbench::stack
