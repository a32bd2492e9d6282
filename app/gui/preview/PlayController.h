#pragma once

#include "app/gui/preview/Controls.h"
#include "app/gui/preview/Session.h"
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

    const Session& session() const { return *live_; }
    const Session* replay() const { return replay_.get(); }
    const Session& shown() const { return replay_ ? *replay_ : *live_; }
    Session& shown() { return replay_ ? *replay_ : *live_; }
    const Values& values() const { return live_->preset().values; }
    bool isPaused() const { return paused_; }
    Controls& controls() { return controls_; }
    Speaker& speaker() { return speaker_; }
    Session::Options& options() { return options_; }

    /// The whole run on the timeline, live or replayed, including what lies after the cursor.
    const RunRecord& shownRecord() const { return shown().tape().whole().record(); }
    GameTime cursor() const { return shown().run().time(); }

    /// Switches to another preset. A mere copy of this one takes over the run; anything else starts afresh.
    void load(const Preset& preset);

    /// Takes an edit, at the cursor.
    void retune(const Preset& preset);

    /// Goes on from the cursor with another preset of the same game.
    void switchTo(const Preset& preset);

    /// Starts or resumes a person's run. From a pause, a rewind or a replay, they take over at the cursor.
    void play();
    void watch(const Bot& bot);
    void retuneBot(const Bot& bot);

    /// Starts afresh, and has this run and later ones begin at `time`.
    void startAt(GameTime time);

    /// Pauses, and moves the cursor.
    void seek(GameTime time);
    void rewind(GameTime by);

    /// Moves the cursor without pausing.
    void jump(GameTime time);

    /// `playedOn` is the name of the run's preset.
    void showReplay(const RunRecord& recorded, std::string playedOn);
    void closeReplay();

    void setPaused(bool paused);
    void restart();
    void setReduceMotion(bool reduce) { reduceMotion_ = reduce; }
    void setBestScores(std::map<std::string, int> byPreset);

    /// For bots and replays. A person always plays in real time.
    void setSpeed(double timesRealTime) { speed_ = timesRealTime; }

    /// With a seed, every run from the next on plays that level.
    void lockSeed(std::optional<Seed> seed) { lockedSeed_ = seed; }

    static Seed randomSeed();

    /// Announces a run as finished. A person's is given the name from `setPerson`.
    void record(PlayedRun run);
    void setPerson(std::string name) { person_ = std::move(name); }

    /// While there is a stand-in, it is given each frame's seconds and draws the scene. The sessions stand
    /// still, and take no input.
    void setStandIn(std::function<Scene&(double)> standIn);

    /// Lets real time pass, and hands the scene on. The frame timer calls it.
    void advance(double seconds);

    /// Records the run in progress as quit.
    void stop();

signals:
    void runFinished(const feelbench::PlayedRun& run);
    void seedChosen(int seed);
    void pausedChanged(bool paused);
    void cursorMoved();

    /// The shown record is no longer a mere continuation of what it was.
    void courseChanged();

    /// Another run is on the timeline. `courseChanged` follows.
    void runChanged();

    /// A direct connection may add to the frame before it is drawn.
    void sceneComposed(feelbench::Scene& scene);

    void replayClosed();
    void frameShown(feelbench::FrameTimes times);

private:
    bool personHasTheControls() const { return !replay_ && !live_->bot() && !live_->isUnderReview(); }
    Session::Host host();
    void connectControls();
    void pausePerson();
    void takeOver();
    void announce(Session::Change atLeast = Session::Change::None);
    void startSession(Preset preset, std::optional<Bot> bot);
    Seed nextSeed();
    QString caption() const;
    void showFrame();

    Preview& preview_;
    Controls controls_; ///< Before the speaker, whose thread must not start SDL at the same time.
    Speaker speaker_;
    std::optional<Seed> lockedSeed_;
    Session::Options options_;
    std::unique_ptr<Session> live_;
    std::unique_ptr<Session> replay_;
    GameTime announcedCursor_{};
    std::map<std::string, int> bestScores_;
    std::function<Scene&(double)> standIn_;
    std::string person_;
    bool reduceMotion_ = false;
    bool paused_ = false;
    double speed_ = 1;
    QTimer frameTimer_;
    QElapsedTimer sinceFrame_;
};

} // namespace feelbench
