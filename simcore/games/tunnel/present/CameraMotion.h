#pragma once

#include "simcore/games/tunnel/Race.h"
#include "simcore/games/tunnel/present/Look.h"
#include "simcore/scene/Presenter.h"

#include <deque>

namespace feelbench::tunnel {

/// What is laid over the rig's camera: a shake after a landing or a crash, and a wider view at speed.
///
/// It follows the run in steps, and a frame only samples it, so it is the same at any frame rate.
class CameraMotion {
public:
    void cutTo(const Race& race);
    void observe(const Race& race, const Look::Motion& look);

    /// After an edit, which may have moved the ground.
    void retune(const Race& race);

    /// `sinceCrash` is in seconds. There are no more steps to count them by.
    Camera applyTo(Camera camera, const Look::Motion& look, const Moment& moment,
                   std::optional<float> sinceCrash) const;

private:
    struct Landing {
        double time;  ///< s
        float impact; ///< m/s
    };

    double now_ = 0; ///< s since the last cut
    float stepSeconds_ = 0;
    float clearance_ = 0; ///< m from the car's centre to the ground
    bool grounded_ = true;
    float previousSpeed_ = 0;
    float speed_ = 0; ///< m/s, eased so that a sudden change does not jerk the view
    std::deque<Landing> landings_;
};

} // namespace feelbench::tunnel
