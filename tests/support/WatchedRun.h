#pragma once

#include "simcore/run/Run.h"
#include "simcore/scene/Presenter.h"

namespace feelbench::test {

/// A run with a presenter watching it, as in the preview.
class WatchedRun {
public:
    WatchedRun(const GameDescription& game, const Values& values, Seed seed)
        : run_(RunSetup(game, values), seed), presenter_(simulationOf(game).makePresenter(values)) {
        presenter_->cutTo(run_.simulation());
    }

    const Run& run() const { return run_; }

    void step(Input input = {}) {
        if (run_.isOver())
            return;
        run_.step(input);
        presenter_->observe(run_.simulation());
    }

    void edit(const Values& values) {
        run_.edit(values);
        presenter_->retune(values, run_.simulation());
    }

    /// Valid until the next frame.
    const Scene& frame(float elapsed = 0, float blend = 1) {
        return frame({blend, elapsed, toSeconds(run_.time())});
    }

    const Scene& frame(const Moment& moment) {
        scene_.clear();
        presenter_->present(run_.simulation(), moment, scene_);
        return scene_;
    }

    /// Draws a frame after each step, and returns the last.
    const Scene& play(int steps, Input input = {}) {
        for (int i = 0; i < steps; ++i) {
            step(input);
            frame(static_cast<float>(toSeconds(run_.simulation().fixedStep())));
        }
        return scene_;
    }

private:
    Run run_;
    std::unique_ptr<Presenter> presenter_;
    Scene scene_;
};

} // namespace feelbench::test
