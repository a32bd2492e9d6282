#pragma once

#include "simcore/games/tunnel/Race.h"
#include "simcore/games/tunnel/present/View.h"
#include "simcore/scene/Presenter.h"
#include "simcore/vehicle/CarModel.h"

namespace feelbench::tunnel {

/// Draws where the car will go, and where another car is. Either may be in a tunnel of another shape than
/// `terrain`: it is then shown in the same piece, at the same clearance over the ground.
class WhatIfView {
public:
    WhatIfView();

    void presentTrail(const Trail& trail, const Terrain& terrain, const View& view, Scene& scene);
    void presentGhost(const GhostMoment& ghost, const Terrain& terrain, const View& view, Scene& scene);

private:
    void drawTrestle(const Vec3& top, const Vec3& up, float height, Scene& scene);
    void drawBar(const Vec3& from, const Vec3& to, const Vec3& up, float width, Colour colour, Scene& scene);
    void drawCar(const Race& race, const Transform& carToScene, Colour colour, Scene& scene);

    MeshPtr cube_;
    CarShape shape_;
    std::optional<CarModel> car_;
};

} // namespace feelbench::tunnel
