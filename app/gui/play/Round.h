#pragma once

#include "app/gui/play/Act.h"
#include "app/gui/preview/Playback.h"
#include "presets/Preset.h"
#include "telemetry/Series.h"

#include <QCoreApplication>

namespace feelbench {

/// Exactly one run, which starts on a key and a countdown, and never shows its preset's name.
class Round : public Act {
    Q_DECLARE_TR_FUNCTIONS(Round)

public:
    struct Spec {
        Preset preset;
        Seed seed = 1;
        std::optional<GameTime> timeLimit{};
        QString title{};      ///< Shown while it waits for a key, such as "Round 2 of 8".
        double countdown = 3; ///< Seconds.
    };

    /// `ended` is called once, when the run's end has been shown or it is quit. A round that is quit before
    /// its first step has no run, and does not call it.
    Round(Spec spec, std::function<Input()> nextInput, std::function<void(PlayedRun)> ended);

    Scene& advance(double seconds) override;
    Playback& playback() override { return playback_; }
    void press() override;
    void quit() override;
    bool isUnderWay() const override { return phase_ == Phase::Counting || phase_ == Phase::Running; }

private:
    enum class Phase { Waiting, Counting, Running, Ended };

    void finish();

    Spec spec_;
    std::function<Input()> nextInput_;
    std::function<void(PlayedRun)> ended_;
    RunSetup setup_;
    Run run_;
    Playback playback_;
    Phase phase_ = Phase::Waiting;
    double secondsOfTimeUp_ = 1.5; ///< How much longer the notice stays.
    std::chrono::system_clock::time_point startedAt_;
};

} // namespace feelbench
