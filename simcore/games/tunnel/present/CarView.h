#pragma once

#include "simcore/games/tunnel/Race.h"
#include "simcore/games/tunnel/present/Look.h"
#include "simcore/games/tunnel/present/View.h"
#include "simcore/physics/Debris.h"
#include "simcore/vehicle/CarModel.h"

namespace feelbench::tunnel {

using WheelDrops = std::array<float, CarGeometry::kWheels>;

/// Draws the car, whole or in flying pieces.
class CarView {
public:
    /// Rebuilds the model if the size or the colour has changed.
    void fit(const CarShape& shape, Colour paint);

    void burst(const Race& race, const Look& look);
    void mend() { wreck_.reset(); }

    void present(const Look& look, const View& view, const WheelDrops& drops, float seconds, Scene& scene);

private:
    CarShape shape_;
    Colour paint_;
    std::optional<CarModel> model_;
    float wheelAngle_ = 0; ///< Radians.
    std::optional<Debris> wreck_;
};

} // namespace feelbench::tunnel
