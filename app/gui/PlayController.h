#pragma once

#include "app/gui/Controls.h"
#include "app/gui/LiveSession.h"
#include "app/gui/ReplaySession.h"
#include "widgets/audio/Speaker.h"

#include <QElapsedTimer>
#include <QTimer>

namespace feelbench {

class Preview;

/// How long one frame took, for benchmarks.
struct FrameTimes {
    std::chrono::nanoseconds ownWork; ///< Stepping, presenting, and handing the scene over.
    std::chrono::nanoseconds drawing; ///< In Qt 3D and the graphics driver.
};

/// The frame loop: feeds input to a session, and its scenes to the preview and the speaker.
/// There is always a live session. A replay stands in front of it while there is one.
class PlayController : public QObject {
    Q_OBJECT

public:
    static constexpr int kMaxSeed = 999'999;

    PlayController(Preview& preview, const Preset& preset, QWidget* window);

    const LiveSession& session() const { return *live_; }
    const ReplaySession* replay() const { return replay_ ? &*replay_ : nullptr; }
    const Values& values() const { return live_->preset().values; }
    bool isPaused() const { return paused_; }

    /// Switches to another preset. A mere copy of this one takes over the run; anything else starts afresh.
    void load(const Preset& preset);
    void retune(const Preset& preset);

    /// Starts or resumes a person's run.
    void play();
    void watch(const Bot& bot);
    void retuneBot(const Bot& bot);

    void showReplay(Replay replay);
    void seek(GameTime time);
    void closeReplay();

    void setPaused(bool paused);
    void restart();
    void setMuted(bool muted) { speaker_.setMuted(muted); }
    void setBestScores(std::map<std::string, int> byPreset);

    /// For bots and replays. A person always plays in real time.
    void setSpeed(double timesRealTime) { speed_ = timesRealTime; }

    /// With a seed, every run from the next on plays that level.
    void lockSeed(std::optional<Seed> seed) { lockedSeed_ = seed; }

    /// Lets real time pass, and hands the scene on. The frame timer calls it.
    void advance(double seconds);

    /// Records the run in progress as quit.
    void stop();

signals:
    void runFinished(const feelbench::PlayedRun& run);
    void seedChosen(int seed);
    void pausedChanged(bool paused);
    void replayMoved();
    void replayClosed();
    void frameShown(feelbench::FrameTimes times);

private:
    bool personHasTheControls() const { return !replay_ && !live_->bot(); }
    void startSession(Preset preset, std::optional<Bot> bot);
    Seed nextSeed();
    QString caption() const;
    void showFrame();

    Preview& preview_;
    Controls controls_;
    Speaker speaker_;
    std::optional<Seed> lockedSeed_;
    std::optional<LiveSession> live_;
    std::optional<ReplaySession> replay_;
    std::map<std::string, int> bestScores_;
    bool paused_ = false;
    double speed_ = 1;
    QTimer frameTimer_;
    QElapsedTimer sinceFrame_;
};

} // namespace feelbench
