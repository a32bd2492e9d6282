#pragma once

#include "app/gui/Controls.h"
#include "app/gui/LiveSession.h"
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

/// The frame loop: feeds input to the session, and its scenes to the preview and the speaker.
class PlayController : public QObject {
    Q_OBJECT

public:
    static constexpr int kMaxSeed = 999'999;

    PlayController(Preview& preview, const Preset& preset, QWidget* window);

    const LiveSession& session() const { return *session_; }
    const Values& values() const { return session_->preset().values; }
    bool isPaused() const { return paused_; }

    /// Switches to another preset. A mere copy of this one takes over the run; anything else starts afresh.
    void load(const Preset& preset);
    void retune(const Preset& preset);

    /// Starts or resumes a person's run.
    void play();
    void setPaused(bool paused);
    void restart();
    void setSpeed(double timesRealTime) { speed_ = timesRealTime; }
    void setMuted(bool muted) { speaker_.setMuted(muted); }
    void setBestScores(std::map<std::string, int> byPreset);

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
    void frameShown(feelbench::FrameTimes times);

private:
    void startSession(const Preset& preset);
    Seed nextSeed();
    void showFrame();

    Preview& preview_;
    Controls controls_;
    Speaker speaker_;
    std::optional<Seed> lockedSeed_;
    std::optional<LiveSession> session_;
    std::map<std::string, int> bestScores_;
    bool paused_ = false;
    double speed_ = 1;
    QTimer frameTimer_;
    QElapsedTimer sinceFrame_;
};

} // namespace feelbench
