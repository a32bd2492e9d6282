#pragma once

#include "app/gui/preview/Playback.h"
#include "presets/Preset.h"
#include "simcore/players/Bot.h"
#include "simcore/run/SeekableRun.h"
#include "telemetry/Series.h"

#include <QCoreApplication>

namespace feelbench {

class LateStart;

/// One run after another of one preset, as a person or a bot plays them and a designer edits them.
///
/// After a `seek`, and in a replay, the run is under review: it follows its recorded input and holds on its
/// end, until somebody takes over. Each run is recorded once, and taking over a recorded one begins another.
class Session {
    Q_DECLARE_TR_FUNCTIONS(Session)

public:
    struct Options {
        bool holdOnDeath = false;
        bool showRules = false; ///< See Moment.
        GameTime startAt{};
        std::optional<GameTime> editsAt; ///< Under review, edits apply here and not at a later cursor.
    };

    struct Host {
        std::function<Seed()> nextSeed;
        std::function<Input()> nextInput; ///< Called once a step.
        std::function<void(PlayedRun)> record;
        const Options* options;
    };

    /// What has happened to the tape, other than growing. Each includes the one before.
    enum class Change { None, Course, Run };

    /// Without a bot, it waits for a person.
    Session(Preset preset, std::optional<Bot> bot, Host host);

    /// Reviews a run of the preset called `playedOn`. Runs after that one are of `preset`.
    Session(Preset preset, const RunRecord& recorded, std::string playedOn, Host host);
    ~Session();

    const SeekableRun& tape() const { return *tape_; }
    const Run& run() const { return tape_->run(); }
    const Preset& preset() const { return preset_; }
    const std::optional<Bot>& bot() const { return bot_; }
    Playback& playback() { return playback_; }

    /// The name of the preset that the run began on.
    const std::string& playedOn() const { return playedOn_; }

    /// Whether the next run waits for `go`, standing at its start or behind the last one's result.
    bool isWaiting() const { return waiting_; }
    void go();

    /// Whether a bot is still playing up to the start time. The run stands at zero until it has.
    bool awaitsLateStart() const { return lateStart_ != nullptr; }

    bool isUnderReview() const { return underReview_; }

    /// Whether it has come to an end, and will not go on by itself.
    bool isHeld() const;

    Change takeChange() { return std::exchange(change_, Change::None); }

    /// Takes the preset after an edit, without interrupting the run. A replay takes only the values that
    /// have changed since it was opened.
    void retune(const Preset& preset);

    /// Goes on with all of another preset's values.
    void switchTo(const Preset& preset);

    /// Lets another bot take over in mid-run. That run is then neither bot's, and is not recorded.
    void swapBot(Bot bot);

    void seek(GameTime time);

    /// Goes back from the cursor. Just after a run has followed a death by itself, whoever asks means that
    /// death, so the new run is dropped and the last one comes back.
    void rewind(GameTime by);

    /// A person plays on from the cursor, where the run must not be over.
    void takeOver();

    /// Gives up the run, which is recorded as quit, and starts another.
    void restart();
    void quit();

    void raiseBestScore(int score) { bestScore_ = std::max(bestScore_, score); }

    /// Lets `seconds` of game time pass, which is 0 while paused, and draws the scene.
    Scene& advance(double seconds);

private:
    struct EndedRun {
        RunSetup setup;
        SeekableRun tape;
        std::string playedOn;
    };

    void startRun(Seed seed);
    void moveOn();
    void takeLateStart();
    void cutToCursor();
    void moveCursor(GameTime time);
    void applyValues();
    Values valuesWanted() const;
    void note(Change change) { change_ = std::max(change_, change); }
    bool step();
    void finishRun();
    QString howToStart() const;
    void addEndPanel(Scene& scene) const;
    void addPanel(Scene& scene) const;

    Preset preset_;
    std::optional<Bot> bot_;
    Host host_;
    Playback playback_;
    bool waiting_ = false;
    int bestScore_ = 0;
    HudPanel verdict_; ///< On the last run.
    Change change_ = Change::Run;
    std::optional<EndedRun> lastDeath_; ///< The run that this one followed by itself.

    // Of the run on the tape.
    std::optional<RunSetup> setup_;
    std::optional<SeekableRun> tape_;
    std::unique_ptr<LateStart> lateStart_;
    std::string playedOn_;
    std::optional<Values> presetAtOpening_; ///< For a replay.
    std::unique_ptr<Player> botPlayer_;
    std::optional<std::chrono::system_clock::time_point> startedAt_; ///< Set while it is owed a record.
    bool botWasSwapped_ = false;
    bool skippedTime_ = false; ///< It was rewound, or started late.
    bool underReview_ = false;
};

} // namespace feelbench
