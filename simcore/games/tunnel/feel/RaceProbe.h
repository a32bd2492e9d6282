#pragma once

#include "simcore/games/tunnel/Race.h"
#include "simcore/games/tunnel/present/CameraRig.h"
#include "simcore/run/Feel.h"

namespace feelbench::tunnel {

/// Reads a race's traces. It follows the car with a camera rig of its own, at one frame a step.
class RaceProbe final : public TraceProbe {
public:
    /// In the order of `traces`.
    enum Channel { Axis, Yaw, RollRate, Height, Speed, CameraLag };

    static std::vector<Trace> traces();

    RaceProbe(const Values& values, const Simulation& simulation);

    std::unique_ptr<TraceProbe> clone() const override { return std::make_unique<RaceProbe>(*this); }
    void retune(const Values& values, const Simulation& simulation) override;
    Readings read(const Simulation& simulation, Input input) override;

private:
    Look::Camera look_;
    CameraRig rig_;
    float carHeight_; ///< At the last step.
    bool steered_ = false;
};

} // namespace feelbench::tunnel
