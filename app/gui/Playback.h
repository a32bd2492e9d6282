#pragma once

#include "simcore/run/Run.h"
#include "simcore/scene/Presenter.h"

#include <functional>

namespace feelbench {

/// Shows a run in real time: takes as many fixed steps as fit into each frame, and has the presenter
/// draw the moment between the last two.
class Playback {
public:
    Playback(const Game& game, const Values& values) : presenter_(game.makePresenter(values)) {}

    Presenter& presenter() { return *presenter_; }

    /// The moment that the last frame showed, which lies within the run's last step.
    GameTime shownTime(const Run& run) const {
        return run.time() - run.simulation().fixedStep() + unstepped_;
    }

    void cutTo(const Run& run) {
        presenter_->cutTo(run.simulation());
        unstepped_ = {};
    }

    void retune(const Values& values, const Run& run) { presenter_->retune(values, run.simulation()); }

    void showRules(bool shown) { showsRules_ = shown; }
    void setReduceMotion(bool reduce) { reduceMotion_ = reduce; }

    /// Lets `seconds` of game time pass, calling `step` for each fixed step in it, and draws the scene.
    /// `step` returns false when there is none to take.
    Scene& advance(const Run& run, double seconds, const std::function<bool()>& step) {
        unstepped_ += toGameTime(seconds);
        while (!run.isOver() && unstepped_ >= run.simulation().fixedStep()) {
            unstepped_ -= run.simulation().fixedStep();
            if (!step()) {
                unstepped_ = {};
                break;
            }
            presenter_->observe(run.simulation());
        }
        const double blend = toSeconds(unstepped_) / toSeconds(run.simulation().fixedStep());
        scene_.clear();
        presenter_->present(run.simulation(),
                            {static_cast<float>(std::min(blend, 1.0)), static_cast<float>(seconds),
                             toSeconds(run.time()), showsRules_, reduceMotion_},
                            scene_);
        return scene_;
    }

private:
    std::unique_ptr<Presenter> presenter_;
    GameTime unstepped_{};
    bool showsRules_ = false;
    bool reduceMotion_ = false;
    Scene scene_;
};

} // namespace feelbench
