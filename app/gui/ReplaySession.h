#pragma once

#include "app/gui/Playback.h"
#include "app/gui/Session.h"
#include "simcore/run/Replay.h"

namespace feelbench {

/// Shows a recorded run, and holds on its end.
class ReplaySession final : public Session {
public:
    explicit ReplaySession(Replay replay);

    const Run& run() const override { return replay_.run(); }
    const Replay& replay() const { return replay_; }

    void seek(GameTime time);
    Scene& advance(double seconds) override;

private:
    void step();

    Replay replay_;
    Playback playback_;
};

} // namespace feelbench
