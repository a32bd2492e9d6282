#include "simcore/games/arena/present/Effects.h"

#include "simcore/scene/MeshBuilder.h"

namespace feelbench::arena {
namespace {

constexpr std::size_t kMaxMarks = 500;
constexpr std::size_t kMaxParticles = 160;
constexpr float kLifetime = 0.6f; // s
constexpr Colour kGold = Colour::fromRgb(0xffd020);

} // namespace

Effects::Effects() {
    MeshBuilder chip;
    chip.hull(std::array{Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 1, 0), Vec3(0, -1, 0), Vec3(0, 0, 1),
                         Vec3(0, 0, -1)},
              {});
    chip_ = chip.finish();
    MeshBuilder patch;
    patch.quad({-0.5f, 0, -0.5f}, {-0.5f, 0, 0.5f}, {0.5f, 0, 0.5f}, {0.5f, 0, -0.5f}, {});
    patch_ = patch.finish();
}

void Effects::clear() {
    marks_.clear();
    particles_.clear();
}

Vec3 Effects::scatter() {
    const Draw draw(draws_++);
    return {draw.at(0).between(-1, 1), draw.at(1).between(0.3f, 1.3f), draw.at(2).between(-1, 1)};
}

void Effects::observe(const Round& round, const Look& look) {
    for (const Entrant& entrant : round.entrants())
        if (std::abs(entrant.car.motion.slide) > look.skidAbove)
            skid(round.venue(), entrant.car, look.ground);
    for (const Hit& hit : round.hits())
        for (int spark = 0; spark < (hit.scored ? 28 : 10); ++spark)
            particles_.push_back({hit.point, scatter() * 7, hit.scored ? kGold : Colour(), 0.16f, 18});

    while (marks_.size() > kMaxMarks)
        marks_.pop_front();
    while (particles_.size() > kMaxParticles)
        particles_.pop_front();
}

void Effects::skid(const Venue& venue, const Car& car, Colour ground) {
    const Vec3 velocity = car.motion.velocity();
    for (int wheel = CarGeometry::kFirstRearWheel; wheel < CarGeometry::kWheels; ++wheel) {
        if (!car.footing().wheels[wheel])
            continue;
        const Vec3 spot = venue.terrain.dropped(car.pose() * venue.geometry.hubs[wheel]);
        const Vec3 up = venue.terrain.under(spot).normal.normalized();
        const Vec3 right = up.cross(velocity).safeNormalize();
        const Transform pose(Basis(right, up, right.cross(up)).transpose(), spot + up * 0.04f);
        const Vec3 size(0.8f * venue.tuning.shape.wheelRadius, 1,
                        velocity.length() * venue.tuning.rules.fixedStep);
        marks_.push_back(instanceAt(pose, size, ground.shaded(0.45f).withOpacity(0.35f)));
        if (Draw(draws_++).oneIn(3))
            particles_.push_back(
                {spot, scatter() * 1.5f, ground.mixedWith({}, 0.5f).withOpacity(0.6f), 0.3f, 0});
    }
}

void Effects::present(float seconds, Scene& scene) {
    std::ranges::copy(marks_, std::back_inserter(scene.instancesOf(patch_, Finish::Translucent)));
    std::erase_if(particles_, [](const Particle& particle) { return particle.age > kLifetime; });
    for (Particle& particle : particles_) {
        particle.age += seconds;
        particle.velocity -= Vec3(0, particle.weight * seconds, 0);
        particle.position += particle.velocity * seconds;
        const float size = particle.size * std::max(1 - particle.age / kLifetime, 0.01f);
        addInstance(scene, chip_, Finish::Translucent, translation(particle.position), {size, size, size},
                    particle.colour);
    }
}

} // namespace feelbench::arena
