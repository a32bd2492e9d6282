#pragma once

#include "app/gui/preview/Playback.h"

#include <cmath>

namespace feelbench {

/// What is playing in the play view.
class Act {
public:
    virtual ~Act() = default;

    /// Lets `seconds` pass, which is 0 while paused, and draws the scene.
    virtual Scene& advance(double seconds) = 0;
    virtual Playback& playback() = 0;

    /// The player has pressed one of the game's controls.
    virtual void press() = 0;

    /// Ends a run that is in progress as quit.
    virtual void quit() = 0;

    /// Whether somebody's run would go on without them.
    virtual bool isUnderWay() const = 0;

    virtual bool canRestart() const { return false; }
    virtual void restart() {}
};

inline HudPanel countdownPanel(double beatsLeft) {
    return {std::to_string(std::lround(std::ceil(beatsLeft))), {}, {}};
}

} // namespace feelbench
