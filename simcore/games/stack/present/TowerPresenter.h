#pragma once

#include "simcore/games/stack/Tower.h"
#include "simcore/games/stack/present/Effects.h"
#include "simcore/games/stack/present/OrbitCamera.h"

namespace feelbench::stack {

class TowerPresenter final : public Presenter {
public:
    explicit TowerPresenter(const Values& values);

    void cutTo(const Simulation& simulation) override;
    void observe(const Simulation& simulation) override;
    void retune(const Values& values, const Simulation& simulation) override;
    void present(const Simulation& simulation, const Moment& moment, Scene& scene) override;
    void presentTrail(const Simulation& simulation, const Trail& trail, Scene& scene) override;
    void presentGhost(const Simulation& simulation, const GhostMoment& ghost, Scene& scene) override;

private:
    Colour colourOf(const Tower& tower, int layer) const;
    int highestStanding(const Tower& tower) const { return tower.score() - layersBurst_; }
    Vec3 focusOn(const Tower& tower) const;

    void burstLayersDue(const Tower& tower);
    void presentLayers(const Tower& tower, Scene& scene) const;
    void presentBlock(const Tower& tower, const Moment& moment, float seconds, Scene& scene);

    Look look_;
    OrbitCamera camera_;
    Effects effects_;
    std::vector<Sound> cues_;
    std::optional<float> sinceMiss_; ///< s
    int layersBurst_ = 0;
    float glow_ = 0;
    float flown_ = 0;         ///< The block's share of the way to the camera.
    bool inspecting_ = false; ///< Somebody has rewound or edited in this pause, and needs to see the block.
};

} // namespace feelbench::stack
