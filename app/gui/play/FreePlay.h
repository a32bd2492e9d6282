#pragma once

#include "app/gui/play/Act.h"
#include "app/gui/preview/Session.h"

namespace feelbench {

/// One run after another, as in the published game.
class FreePlay : public Act {
public:
    /// Without a bot, it waits for a key. The host's options are not used.
    FreePlay(Preset preset, std::optional<Bot> bot, Session::Host host)
        : session_(std::move(preset), std::move(bot),
                   {std::move(host.nextSeed), std::move(host.nextInput), std::move(host.record), &options_}) {
    }

    /// Asked each frame, because the database may answer after the first run has begun.
    void setScoreToBeat(std::function<int()> score) { scoreToBeat_ = std::move(score); }

    Scene& advance(double seconds) override {
        session_.raiseBestScore(scoreToBeat_());
        return session_.advance(seconds);
    }

    Playback& playback() override { return session_.playback(); }
    void press() override { session_.go(); }
    void quit() override { session_.quit(); }
    bool isUnderWay() const override { return !session_.isWaiting(); }
    bool canRestart() const override { return true; }

    void restart() override {
        session_.restart();
        session_.go();
    }

private:
    Session::Options options_;
    Session session_;
    std::function<int()> scoreToBeat_ = [] { return 0; };
};

} // namespace feelbench
