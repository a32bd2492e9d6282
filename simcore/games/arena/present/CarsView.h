#pragma once

#include "simcore/games/arena/Round.h"
#include "simcore/games/arena/present/Look.h"
#include "simcore/scene/Presenter.h"
#include "simcore/vehicle/CarModel.h"

namespace feelbench::arena {

/// Draws the cars between two steps, and the marks that go with them.
class CarsView {
public:
    CarsView();

    void cutTo(const Round& round, const Look& look);
    void observe(const Round& round);
    void present(const Round& round, const Look& look, const Moment& moment, Scene& scene) const;
    void presentGhost(const Round& round, const GhostMoment& ghost, Scene& scene) const;
    void presentTrail(const Trail& trail, Scene& scene) const;

    Transform poseOf(int seat, float blend) const;

private:
    struct Snapshot {
        Transform pose = Transform::getIdentity();
        Car::WheelDrops drops{};
        float steer = 0;
        double rolled = 0; ///< Radians that the wheels have turned.
    };

    void drawCar(int seat, float blend, Scene& scene) const;
    void drawPointer(const Round& round, int seat, Colour paint, float blend, Scene& scene) const;
    void drawColliders(const Venue& venue, const Transform& pose, Scene& scene) const;

    CarShape shape_;
    Colour paint_;
    std::vector<CarModel> models_; ///< By seat.
    MeshPtr arrow_;
    MeshPtr drum_;
    std::array<Snapshot, kMaxCars> previous_;
    std::array<Snapshot, kMaxCars> latest_;
};

} // namespace feelbench::arena
