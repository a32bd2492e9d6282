#pragma once

#include "simcore/games/dice/Throw.h"
#include "simcore/games/dice/present/Dust.h"
#include "simcore/scene/Presenter.h"

#include <deque>

namespace feelbench::dice {

class ThrowPresenter final : public Presenter {
public:
    explicit ThrowPresenter(const Values& values);

    void cutTo(const Simulation& simulation) override;
    void observe(const Simulation& simulation) override;
    void retune(const Values& values, const Simulation& simulation) override;
    void present(const Simulation& simulation, const Moment& moment, Scene& scene) override;
    void presentTrail(const Simulation& simulation, const Trail& trail, Scene& scene) override;
    void presentGhost(const Simulation& simulation, const GhostMoment& ghost, Scene& scene) override;

private:
    struct Result {
        Seed seed = 0;
        std::string text;
    };

    void hear(const Throw& thrown);
    void finish(const Throw& thrown);
    void aimCamera(const Throw& shown, const Moment& moment, Scene& scene);
    void presentResult(const Throw& finished, Scene& scene) const;
    void presentHistory(Scene& scene) const;

    Look look_;
    std::vector<Die> previous_;
    std::vector<Die> latest_;
    std::optional<Throw> finished_; ///< It stays on the table until the next throw is made.
    float sinceFinish_ = 0;         ///< s
    std::deque<Result> history_;    ///< The newest first.

    Dust dust_;
    std::vector<Sound> cues_;
    std::optional<GameTime> lastKnock_;

    float lift_ = 0;  ///< m
    float orbit_ = 0; ///< rad
    float zoom_ = 1;
};

} // namespace feelbench::dice
