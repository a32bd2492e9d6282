#pragma once

#include "simcore/games/arena/present/CarsView.h"
#include "simcore/games/arena/present/Effects.h"
#include "simcore/games/arena/present/Scenery.h"

namespace feelbench::arena {

class RoundPresenter final : public Presenter {
public:
    explicit RoundPresenter(const Values& values);

    void cutTo(const Simulation& simulation) override;
    void observe(const Simulation& simulation) override;
    void retune(const Values& values, const Simulation& simulation) override;
    void present(const Simulation& simulation, const Moment& moment, Scene& scene) override;
    void presentTrail(const Simulation& simulation, const Trail& trail, Scene& scene) override;
    void presentGhost(const Simulation& simulation, const GhostMoment& ghost, Scene& scene) override;

private:
    void feelHits(const Round& round);
    void jolt(float speed);
    Camera follow(const Round& round, const Moment& moment);
    Sound engineOf(const Round& round) const;

    Look look_;
    Scenery scenery_;
    CarsView cars_;
    Effects effects_;
    std::vector<Sound> cues_;

    /// What the camera has caught up with so far.
    struct Chase {
        float heading = 0;
        float height = 0;
        float speed = 0;
    } chase_;

    float shake_ = 0; ///< m
    float glow_ = 0;
    float sinceEnd_ = 0; ///< s
    std::chrono::seconds countdown_{};
};

} // namespace feelbench::arena
