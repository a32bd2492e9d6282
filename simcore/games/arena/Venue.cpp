#include "simcore/games/arena/Venue.h"

namespace feelbench::arena {
namespace {

float measureTurnRate(const Drive& drive, float speed, float fixedStep) {
    constexpr float kSettlingTime = 1.5f; // s
    Motion motion;
    for (int step = 0; step < static_cast<int>(kSettlingTime / fixedStep); ++step) {
        motion.speed = speed;
        drive.step(motion, Input::of(Button::Right), {});
    }
    constexpr float kLeast = 0.1f; // drivers divide by it
    return std::max(motion.turnRate, kLeast);
}

} // namespace

Venue::Venue(const Tuning& values)
    : tuning(values), terrain(values.world), drive(values), geometry(values.shape),
      fixedStep(toGameTime(values.rules.fixedStep)), colliderOffset(values.shape.length / 4),
      colliderRadius(std::max(values.shape.width / 2, colliderOffset)) {
    for (int i = 0; i < CarGeometry::kWheels; ++i) {
        hardPoints[i] = geometry.hubs[i] + Vec3(0, tuning.car.travel / 2 - tuning.shape.wheelRadius, 0);
        hardPoints[i + 4] = geometry.body.points()[i];
        hardPoints[i + 8] = geometry.cabin.points()[i + 4];
    }

    constexpr float kBrisk = 15;         // m/s
    constexpr float kWidestTurn = 0.35f; // as a share of the fence's radius
    turnRate = measureTurnRate(drive, std::min(kBrisk, drive.topSpeed()), tuning.rules.fixedStep);
    cruisingSpeed = std::min(drive.topSpeed(), kWidestTurn * tuning.world.radius * turnRate);
}

} // namespace feelbench::arena
