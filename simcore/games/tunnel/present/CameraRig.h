#pragma once

#include "simcore/games/tunnel/present/Look.h"
#include "simcore/games/tunnel/present/View.h"
#include "simcore/scene/Scene.h"

namespace feelbench::tunnel {

/// The chase and the orbit camera.
class CameraRig {
public:
    /// Goes straight to where it is heading.
    void snapTo(const Look::Camera& look, const CarPose& car);

    /// `steered` is whether the player has given any input in this run.
    void follow(const Look::Camera& look, const CarPose& car, bool steered, float seconds);

    /// Keeps the same view of a car that an edit has moved up or down.
    void raise(float metres);

    /// The camera, kept out of the ground.
    Camera cameraFor(const Look::Camera& look, const Terrain& terrain, const View& view) const;

private:
    Vec3 position_{0, 0, 0};
    Vec3 aim_{0, 0, 1};
    float heading_ = 0; ///< Radians.
};

} // namespace feelbench::tunnel
