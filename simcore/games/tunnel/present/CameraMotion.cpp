#include "simcore/games/tunnel/present/CameraMotion.h"

#include "simcore/scene/MeshBuilder.h"

#include <utility>

namespace feelbench::tunnel {
namespace {

constexpr float kSpeedEasing = 3;   // 1/s
constexpr float kWidestView = 140;  // °
constexpr float kHardestShake = 10; // °

/// In Hz. They share no beat, and 30 frames a second can show both.
constexpr double kNodding = 9;
constexpr double kSwaying = 6.7;

/// Degrees by which the aim is off.
struct Shake {
    float down = 0;
    float right = 0;

    /// It starts from rest with a nod, and has died away after `length` seconds.
    void add(float strength, double age, float length) {
        if (age <= 0 || age >= length)
            return;
        const double left = 1 - age / length;
        const double reach = std::min(strength, kHardestShake) * left * left;
        down += static_cast<float>(reach * std::sin(kFullTurn * kNodding * age));
        right += static_cast<float>(reach / 2 * std::sin(kFullTurn * kSwaying * age));
    }
};

float clearanceOf(const Race& race) {
    return race.pose().height + race.course().terrain.radiusAt(race.travel().at);
}

} // namespace

void CameraMotion::cutTo(const Race& race) {
    *this = {};
    previousSpeed_ = speed_ = race.travel().speed;
    retune(race);
}

void CameraMotion::retune(const Race& race) {
    clearance_ = clearanceOf(race);
    grounded_ = race.car().isGrounded();
}

void CameraMotion::observe(const Race& race, const Look::Motion& look) {
    stepSeconds_ = static_cast<float>(race.course().stepSeconds);
    now_ += stepSeconds_;
    previousSpeed_ = speed_;
    speed_ = std::lerp(speed_, race.travel().speed, blendShare(kSpeedEasing, stepSeconds_));

    const float clearanceBefore = std::exchange(clearance_, clearanceOf(race));
    const bool wasGrounded = std::exchange(grounded_, race.car().isGrounded());
    if (grounded_ && !wasGrounded && clearance_ < clearanceBefore)
        landings_.push_back({now_, (clearanceBefore - clearance_) / stepSeconds_});
    while (!landings_.empty() && landings_.front().time + look.shakeTime < now_ - stepSeconds_)
        landings_.pop_front();
}

Camera CameraMotion::applyTo(Camera camera, const Look::Motion& look, const Moment& moment,
                             std::optional<float> sinceCrash) const {
    if (moment.reduceMotion)
        return camera;

    const float speed = std::lerp(previousSpeed_, speed_, sinceCrash ? 1 : moment.blend);
    camera.fieldOfView =
        std::min(camera.fieldOfView + look.widening * std::max(speed - look.widenFrom, 0.0f), kWidestView);

    const double shown = now_ + sinceCrash.value_or((moment.blend - 1) * stepSeconds_);
    Shake shake;
    for (const Landing& landing : landings_)
        shake.add(look.landingShake * landing.impact, shown - landing.time, look.shakeTime);
    if (sinceCrash)
        shake.add(look.crashShake, *sinceCrash, look.shakeTime);

    // Only the aim moves, so a shake cannot put the camera into the ground.
    if (shake.down != 0 || shake.right != 0) {
        const Vec3 eye = toVec3(camera.position);
        camera.target = toFloat3(eye + aboutY(radians(shake.right)) * aboutX(radians(shake.down)) *
                                           (toVec3(camera.target) - eye));
    }
    return camera;
}

} // namespace feelbench::tunnel
