#pragma once

#include "simcore/run/Run.h"
#include "simcore/scene/Scene.h"

namespace feelbench {

/// What the preview shows: live play, or a replay.
class Session {
public:
    virtual ~Session() = default;

    virtual const Run& run() const = 0;

    /// Lets `seconds` of game time pass, which is 0 while paused, and draws the scene.
    virtual Scene& advance(double seconds) = 0;

protected:
    /// The game-over card: cause, score and time.
    static HudPanel verdictOn(const RunRecord& record);
};

} // namespace feelbench
