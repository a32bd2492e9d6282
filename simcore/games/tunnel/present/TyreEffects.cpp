#include "simcore/games/tunnel/present/TyreEffects.h"

#include "simcore/scene/MeshBuilder.h"

namespace feelbench::tunnel {
namespace {

constexpr std::size_t kMostMarks = 600;
constexpr float kBladeSeconds = 0.5f;

/// On the ground under a wheel, facing the car's way. z counts from the car.
Transform groundUnderWheel(const Race& race, int wheel) {
    const CarPose pose = race.pose();
    const Transform car = pose.toTunnel(pose.at.along);
    const Vec3 hub = car * race.course().car.hubs[wheel];
    Ground::Cache cells;
    const Ground::Surface surface = Ground(race.course().terrain, pose.at, cells).under(hub);
    const Vec3 right = surface.normal.cross(car.getBasis().getColumn(2)).safeNormalize();
    return Transform(Basis(right, surface.normal, right.cross(surface.normal)).transpose(),
                     hub - surface.normal * surface.distance);
}

/// The angle in radians between where the car points and where it goes, times its speed.
float slipOf(const Race& race) {
    const Travel& travel = race.travel();
    const float sideways = travel.rollRate * race.course().terrain.radiusAt(travel.at);
    return std::abs(travel.yaw - std::atan2(sideways, travel.speed)) * std::hypot(sideways, travel.speed);
}

bool isSkidding(const Race& race, const Look& look) {
    constexpr float kFaintest = 0.05f; // of a full skid
    if (look.fullSkidSlip > 0)
        return slipOf(race) > kFaintest * look.fullSkidSlip;
    return std::abs(race.steering().targetYaw) > race.course().tuning.steering.maxYaw / 2;
}

} // namespace

SkidMarks::SkidMarks() {
    // Scaled by (1, 1, 4) × car.skidSize. It has some height so that a crease in the ground does not hide it.
    MeshBuilder mesh;
    mesh.box({0, 0, 0}, {0.2f, 0.04f, 0.2f}, Colour::fromRgb(0x2c2a18).withOpacity(0.5f));
    mesh_ = mesh.finish();
}

void SkidMarks::observe(const Race& race, const Look& look) {
    const auto seconds = static_cast<float>(race.course().stepSeconds);
    untilNext_ = std::max(untilNext_, 0.0f) - seconds;
    if (!race.car().isGrounded() || !isSkidding(race, look) || untilNext_ > seconds / 100)
        return;
    untilNext_ = look.skidInterval;
    for (int wheel = CarGeometry::kFirstRearWheel; wheel < CarGeometry::kWheels; ++wheel)
        marks_.push_back({race.travel().at.along, groundUnderWheel(race, wheel), slipOf(race)});
    while (marks_.size() > kMostMarks)
        marks_.pop_front();
}

void SkidMarks::present(const Look& look, const View& view, double behind, Scene& scene) {
    while (!marks_.empty() && marks_.front().origin < view.car.at.along - behind)
        marks_.pop_front();
    for (const Mark& mark : marks_) {
        const bool followsSlip = look.fullSkidSlip > 0;
        const float strength = followsSlip ? std::min(mark.slip / look.fullSkidSlip, 1.0f) : 1;
        const float length = followsSlip ? 8 * strength : 4;
        scene.instancesOf(mesh_, Finish::Translucent)
            .push_back(instanceAt(view.tunnelToScene(mark.origin) * mark.pose,
                                  Vec3(1, 1, length) * look.skidSize, Colour().withOpacity(strength)));
    }
}

GrassSpray::GrassSpray() {
    MeshBuilder mesh;
    mesh.hull(std::array{Vec3(-0.03f, 0, 0), Vec3(0.03f, 0, 0), Vec3(0, 0, 0.03f), Vec3(0, 0.14f, 0)}, {});
    mesh_ = mesh.finish();
}

void GrassSpray::observe(const Race& race, const Look& look) {
    if (!race.car().isGrounded())
        return;
    const float speed = race.speed();
    for (owed_ += look.grassRate * static_cast<float>(race.course().stepSeconds); owed_ >= 1; --owed_) {
        for (int wheel = CarGeometry::kFirstRearWheel; wheel < CarGeometry::kWheels; ++wheel) {
            const Transform ground = groundUnderWheel(race, wheel);
            const Draw draw(thrown_++);
            // Blades are dragged along with the car, so that they hang behind it instead of flashing past.
            const Vec3 thrown(draw.at(0).between(-0.9f, 0.9f), draw.at(1).between(1.2f, 2.8f),
                              draw.at(2).between(-4, -1.5f));
            const Vec3 sideways = Vec3(0, 0, race.travel().rollRate).cross(ground.getOrigin());
            blades_.push_back({race.travel().at.along, ground * Vec3(0, 0.05f, -0.2f),
                               ground.getBasis() * thrown + (Vec3(0, 0, speed) + sideways) * 0.9f,
                               ground.getBasis() * Vec3(0, -9.81f, 0), draw.at(3)});
        }
    }
}

void GrassSpray::present(const Look& look, const View& view, float seconds, Scene& scene) {
    for (Blade& blade : blades_)
        blade.age += seconds;
    while (!blades_.empty() && blades_.front().age > kBladeSeconds)
        blades_.pop_front();

    for (const Blade& blade : blades_) {
        const Vec3 position = blade.start + (blade.velocity + blade.fall * (blade.age / 2)) * blade.age;
        const Basis tumble =
            aboutZ(blade.look.at(0).between(-3, 3)) * aboutX(blade.age * blade.look.at(1).between(-20, 20));
        const float size = blade.look.at(2).between(0.7f, 1.4f) * (1 - blade.age / kBladeSeconds / 2);
        scene.instancesOf(mesh_, Finish::Solid)
            .push_back(instanceAt(view.tunnelToScene(blade.origin) * Transform(tumble, position),
                                  Vec3(size, size, size),
                                  look.grass.shaded(blade.look.at(3).between(0.55f, 1.25f))));
    }
}

} // namespace feelbench::tunnel
