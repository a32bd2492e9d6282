#include "simcore/games/tunnel/present/CameraRig.h"

#include "simcore/scene/MeshBuilder.h"

namespace feelbench::tunnel {
namespace {

Vec3 behind(const Look::Camera& look, float heading, float height) {
    return aboutY(heading) * Vec3(0, height, -look.distance);
}

Vec3 ahead(const Look::Camera& look, float heading, float height) {
    return aboutY(heading) * Vec3(0, height, look.lookAhead);
}

} // namespace

void CameraRig::snapTo(const Look::Camera& look, const CarPose& car) {
    heading_ = car.yaw;
    position_ = behind(look, car.yaw, car.height + look.height);
    aim_ = ahead(look, car.yaw, car.height);
}

void CameraRig::follow(const Look::Camera& look, const CarPose& car, bool steered, float seconds) {
    const float turning = blendShare(steered ? look.rotationDamping : look.startDamping, seconds);
    heading_ = std::lerp(heading_, car.yaw, turning);
    if (look.mode == CameraMode::Chase) {
        position_ = position_.lerp(behind(look, car.yaw, car.height + look.height), turning);
        aim_ = aim_.lerp(ahead(look, car.yaw, car.height), turning);
    } else {
        const float rising = blendShare(steered ? look.heightDamping : look.startDamping, seconds);
        position_ = behind(look, heading_, std::lerp(position_.y(), car.height + look.height, rising));
        aim_ = ahead(look, heading_, car.height);
    }
}

void CameraRig::raise(float metres) {
    position_ += Vec3(0, metres, 0);
    aim_ += Vec3(0, metres, 0);
}

Camera CameraRig::cameraFor(const Look::Camera& look, const Terrain& terrain, const View& view) const {
    constexpr float kClearance = 0.6f; // m
    const float wall = terrain.radiusAt(wallPointUnder(position_ * view.roll, view.car.at.along));
    const float room = std::max(wall - kClearance, wall / 2); // a tunnel can be narrower than the clearance
    const float fromAxis = std::hypot(position_.x(), position_.y());
    const float pulledIn = fromAxis > room ? room / fromAxis : 1;
    return {toFloat3(position_ * Vec3(pulledIn, pulledIn, 1)), toFloat3(aim_), look.fieldOfView};
}

} // namespace feelbench::tunnel
