#pragma once

#include "simcore/games/tunnel/present/CameraMotion.h"
#include "simcore/games/tunnel/present/CameraRig.h"
#include "simcore/games/tunnel/present/CarView.h"
#include "simcore/games/tunnel/present/ItemsView.h"
#include "simcore/games/tunnel/present/RulesView.h"
#include "simcore/games/tunnel/present/TerrainView.h"
#include "simcore/games/tunnel/present/TyreEffects.h"
#include "simcore/games/tunnel/present/WhatIfView.h"
#include "simcore/scene/Presenter.h"

namespace feelbench::tunnel {

class RacePresenter final : public Presenter {
public:
    explicit RacePresenter(const Values& values);

    void cutTo(const Simulation& simulation) override;
    void observe(const Simulation& simulation) override;
    void retune(const Values& values, const Simulation& simulation) override;
    void present(const Simulation& simulation, const Moment& moment, Scene& scene) override;
    void presentTrail(const Simulation& simulation, const Trail& trail, Scene& scene) override;
    void presentGhost(const Simulation& simulation, const GhostMoment& ghost, Scene& scene) override;

private:
    /// What is interpolated between steps.
    struct Snapshot {
        CarPose pose;
        WheelDrops drops{};
    };

    static Snapshot snapshotOf(const Race& race);
    void fitTo(const Course& course);
    Lighting lightingFor(const View& view) const;

    Look look_;
    Tuning::World world_;
    Snapshot previous_;
    Snapshot latest_;
    CarPose shown_; ///< In the last frame.
    bool steered_ = false;
    bool cameraRetuned_ = false;
    float glow_ = 0;
    std::optional<float> sinceCrash_; ///< s
    std::vector<Sound> cues_;

    CameraRig camera_;
    CameraMotion motion_;
    TerrainView terrain_;
    ItemsView items_;
    CarView car_;
    SkidMarks skidMarks_;
    GrassSpray grass_;
    RulesView rules_;
    WhatIfView whatIf_;
};

} // namespace feelbench::tunnel
