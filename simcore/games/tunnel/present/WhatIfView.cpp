#include "simcore/games/tunnel/present/WhatIfView.h"

#include "simcore/scene/MeshBuilder.h"

#include <utility>

namespace feelbench::tunnel {
namespace {

constexpr Colour kOnTheGround = Colour::fromRgb(0x1560e8).withOpacity(0.9f);
constexpr Colour kInTheAir = Colour::fromRgb(0xff8a00).withOpacity(0.95f);
constexpr Colour kSuperseded = Colour::fromRgb(0xffffff).withOpacity(0.6f);
constexpr Colour kCrash = Colour::fromRgb(0xff1030);
constexpr Colour kGhost = Colour::fromRgb(0xffffff).withOpacity(0.5f);

CarPose poseIn(const Terrain& terrain, const Race& race) {
    const Terrain& own = race.course().terrain;
    CarPose pose = race.pose();
    const float clearance = pose.height + own.radiusAt(pose.at);
    pose.at.along *= terrain.pieceLength() / own.pieceLength();
    pose.height = clearance - terrain.radiusAt(pose.at);
    return pose;
}

Transform toScene(const CarPose& pose, const View& view) {
    return view.tunnelToScene(pose.at.along) * pose.toTunnel(pose.at.along);
}

/// Toward the axis.
Vec3 upAt(const CarPose& pose, const View& view) {
    return view.roll * aboutZ(static_cast<float>(pose.at.angle)) * Vec3(0, 1, 0);
}

/// Marks grow with distance, so that the far end of a trail is still more than a pixel wide.
float boldnessAt(const Vec3& point) {
    return 1 + std::max(point.z(), 0.0f) / 30;
}

} // namespace

WhatIfView::WhatIfView() {
    MeshBuilder mesh;
    mesh.box({0, 0, 0}, {1, 1, 1}, {});
    cube_ = mesh.finish();
}

void WhatIfView::presentTrail(const Trail& trail, const Terrain& terrain, const View& view, Scene& scene) {
    constexpr int kStatesPerTrestle = 4; // any closer, and they hide the road
    std::optional<Vec3> previous;
    int statesInTheAir = 0;
    for (const auto& state : trail.states) {
        const Race& race = asRace(*state);
        const CarPose pose = poseIn(terrain, race);
        const Vec3 point = toScene(pose, view).getOrigin();
        const Vec3 up = upAt(pose, view);
        const float boldness = boldnessAt(point);
        const bool flies = !race.car().isGrounded();

        if (previous && trail.superseded)
            drawBar(*previous, point, up, 0.09f * boldness, kSuperseded, scene);
        else if (previous)
            drawBar(*previous, point, up, 0.2f * boldness, flies ? kInTheAir : kOnTheGround, scene);
        if (flies && !trail.superseded && statesInTheAir++ % kStatesPerTrestle == 0)
            drawTrestle(point, up, pose.height + terrain.radiusAt(pose.at), scene);
        previous = point;
    }
    if (trail.death.empty())
        return;

    const Race& last = asRace(*trail.states.back());
    const Transform wreck = toScene(poseIn(terrain, last), view);
    const float size = boldnessAt(wreck.getOrigin());
    const Vec3 centre = wreck.getOrigin() + upAt(last.pose(), view) * (0.6f * size);
    for (const Vec3& arm : {Vec3(0.6f, 0.6f, 0) * size, Vec3(-0.6f, 0.6f, 0) * size})
        drawBar(centre - arm, centre + arm, {0, 0, 1}, 0.24f * size, trail.superseded ? kSuperseded : kCrash,
                scene);
    if (!trail.superseded)
        drawCar(last, wreck, kCrash.withOpacity(0.4f), scene);
}

void WhatIfView::presentGhost(const GhostMoment& ghost, const Terrain& terrain, const View& view,
                              Scene& scene) {
    const Race& race = asRace(*ghost.after);
    const CarPose pose = blend(poseIn(terrain, asRace(*ghost.before)), poseIn(terrain, race), ghost.blend);
    drawCar(race, toScene(pose, view), race.ending() ? kCrash.withOpacity(0.4f) : kGhost, scene);
}

/// Seen from behind, height is hard to tell from distance without legs that reach down to the ground.
void WhatIfView::drawTrestle(const Vec3& top, const Vec3& up, float height, Scene& scene) {
    const Vec3 forward(0, 0, 1);
    const Vec3 spread = up.cross(forward) * (0.4f + height / 4);
    for (const Vec3& foot : {top - up * height - spread, top - up * height + spread})
        drawBar(top, foot, forward, 0.05f * boldnessAt(top), kInTheAir.withOpacity(0.55f), scene);
}

void WhatIfView::drawBar(const Vec3& from, const Vec3& to, const Vec3& up, float width, Colour colour,
                         Scene& scene) {
    const Vec3 along = (to - from).safeNormalize();
    const Vec3 right = up.cross(along).safeNormalize();
    const Transform pose(Basis(right, along.cross(right), along).transpose(), (from + to) / 2);
    scene.instancesOf(cube_, Finish::Translucent)
        .push_back(instanceAt(pose, {width, width / 2, from.distance(to)}, colour));
}

void WhatIfView::drawCar(const Race& race, const Transform& carToScene, Colour colour, Scene& scene) {
    if (std::exchange(shape_, race.course().tuning.shape) != shape_ || !car_)
        car_.emplace(shape_, Colour());
    const auto draw = [&](const MeshPtr& mesh, const Transform& pose) {
        scene.instancesOf(mesh, Finish::Translucent).push_back(instanceAt(pose, {1, 1, 1}, colour));
    };
    for (int wheel = 0; wheel < CarGeometry::kWheels; ++wheel)
        draw(car_->parts[wheel].mesh, carToScene * translation(car_->parts[wheel].centre));
    draw(car_->bodywork, carToScene);
}

} // namespace feelbench::tunnel
