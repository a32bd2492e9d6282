#include "app/gui/ReplaySession.h"

namespace feelbench {

ReplaySession::ReplaySession(Replay replay)
    : replay_(std::move(replay)), playback_(*replay_.recorded().game, replay_.values()) {
    playback_.cutTo(run());
}

void ReplaySession::seek(GameTime time) {
    // The presenter must see the last step happen, or there would be no crash to look at.
    const GameTime lastStep = replay_.recorded().result.duration - run().simulation().fixedStep();
    replay_.seek(std::min(time, lastStep));
    playback_.retune(replay_.values(), run());
    playback_.cutTo(run());
}

void ReplaySession::step() {
    if (replay_.step())
        playback_.retune(replay_.values(), run());
}

Scene& ReplaySession::advance(double seconds) {
    Scene& scene = playback_.advance(run(), seconds, [this] { step(); });
    if (run().isOver()) {
        scene.panel = verdictOn(replay_.recorded());
        scene.loop = {};
    }
    return scene;
}

} // namespace feelbench
