#pragma once

#include "app/gui/Playback.h"
#include "app/gui/Session.h"
#include "presets/Preset.h"
#include "simcore/players/Bot.h"
#include "telemetry/Series.h"

#include <QCoreApplication>

namespace feelbench {

/// One run after another of one preset, as a person or a bot plays them and a designer edits them.
class LiveSession final : public Session {
    Q_DECLARE_TR_FUNCTIONS(LiveSession)

public:
    struct Host {
        std::function<Seed()> nextSeed;
        std::function<Input()> nextInput; ///< Called once a step.
        std::function<void(PlayedRun)> record;
    };

    /// Without a bot, it waits for a person.
    LiveSession(Preset preset, std::optional<Bot> bot, Host host);

    const Run& run() const override { return *run_; }
    const Preset& preset() const { return preset_; }
    const std::optional<Bot>& bot() const { return bot_; }

    /// Whether the next run is standing at the start until `go`.
    bool isWaiting() const { return waiting_; }
    void go() { waiting_ = false; }

    /// Takes the same game's preset after an edit, without interrupting the run.
    void retune(const Preset& preset);

    /// Lets another bot take over in mid-run. That run is then neither bot's, and is not recorded.
    void swapBot(Bot bot);

    /// Gives up the run, which is recorded as quit, and starts another.
    void restart();
    void quit();

    void raiseBestScore(int score) { bestScore_ = std::max(bestScore_, score); }

    Scene& advance(double seconds) override;

private:
    void startRun(Seed seed);
    void step();
    void finishRun();
    void addPanel(Scene& scene) const;

    Preset preset_;
    std::optional<Bot> bot_;
    Host host_;
    Playback playback_;
    std::optional<RunSetup> setup_;
    std::optional<Run> run_;
    std::unique_ptr<Player> botPlayer_;
    bool botWasSwapped_ = false;
    std::chrono::system_clock::time_point startedAt_;
    bool waiting_;
    int bestScore_ = 0;
    HudPanel verdict_; ///< On the last run.
};

} // namespace feelbench
