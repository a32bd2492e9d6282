#pragma once

#include "app/gui/Playback.h"
#include "presets/Preset.h"
#include "telemetry/Series.h"

#include <QCoreApplication>

namespace feelbench {

/// One run after another of one preset, as a person plays them and a designer edits them.
class LiveSession {
    Q_DECLARE_TR_FUNCTIONS(LiveSession)

public:
    struct Host {
        std::function<Seed()> nextSeed;
        std::function<Input()> nextInput; ///< Called once a step.
        std::function<void(PlayedRun)> record;
    };

    LiveSession(Preset preset, Host host);

    const Run& run() const { return *run_; }
    const Preset& preset() const { return preset_; }

    /// Whether the next run is standing at the start until `go`.
    bool isWaiting() const { return waiting_; }
    void go() { waiting_ = false; }
    void wait() { waiting_ = run_->steps() == 0; }

    /// Takes the same game's preset after an edit, without interrupting the run.
    void retune(const Preset& preset);

    /// Gives up the run, which is recorded as quit, and starts another.
    void restart();
    void quit();

    void raiseBestScore(int score) { bestScore_ = std::max(bestScore_, score); }

    /// `seconds` is 0 while paused.
    Scene& advance(double seconds);

private:
    void startRun(Seed seed);
    void finishRun();
    void addPanel(Scene& scene) const;

    Preset preset_;
    Host host_;
    Playback playback_;
    std::optional<RunSetup> setup_;
    std::optional<Run> run_;
    std::chrono::system_clock::time_point startedAt_;
    bool waiting_ = false;
    int bestScore_ = 0;
    HudPanel verdict_; ///< On the last run.
};

/// The game-over card: cause, score and time.
HudPanel verdictOn(const RunRecord& record);

} // namespace feelbench
