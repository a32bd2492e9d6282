#include "app/gui/PlayController.h"

#include "widgets/Convert.h"
#include "widgets/preview/Preview.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QScreen>

namespace feelbench {

using namespace std::chrono_literals;

PlayController::PlayController(Preview& preview, const Preset& preset, QWidget* window)
    : preview_(preview), controls_(window) {
    startSession(preset, std::nullopt);
    connect(&controls_, &Controls::pressed, this, &PlayController::play);
    connect(&preview, &Preview::pointerHeld, this, [this](std::optional<Button> half) {
        // A click to bring the window forward must not end what is being watched.
        controls_.holdPointer(personHasTheControls() ? half : std::nullopt);
    });

    frameTimer_.setSingleShot(true);
    frameTimer_.setTimerType(Qt::PreciseTimer);
    frameTimer_.callOnTimeout(this, &PlayController::showFrame);
    sinceFrame_.start();
    if (preview.canDraw()) // a run that nobody can see would only be a false death
        frameTimer_.start(0ms);
}

void PlayController::startSession(Preset preset, std::optional<Bot> bot) {
    closeReplay();
    if (live_)
        live_->quit();
    live_.emplace(std::move(preset), std::move(bot),
                  LiveSession::Host{[this] { return nextSeed(); }, [this] { return controls_.take(); },
                                    [this](const PlayedRun& run) { emit runFinished(run); }});
    setBestScores(bestScores_);
    setPaused(false);
}

void PlayController::setBestScores(std::map<std::string, int> byPreset) {
    bestScores_ = std::move(byPreset);
    if (!live_->bot())
        live_->raiseBestScore(bestScores_[live_->preset().name]);
}

Seed PlayController::nextSeed() {
    const Seed seed = lockedSeed_.value_or(QRandomGenerator::global()->bounded(1, kMaxSeed + 1));
    emit seedChosen(static_cast<int>(seed));
    return seed;
}

void PlayController::load(const Preset& preset) {
    if (preset.values == values())
        retune(preset);
    else
        startSession(preset, live_->bot());
}

void PlayController::retune(const Preset& preset) {
    closeReplay(); // which would hide the edit
    live_->retune(preset);
}

void PlayController::play() {
    if (!personHasTheControls())
        startSession(live_->preset(), std::nullopt);
    live_->go();
    setPaused(false);
}

void PlayController::watch(const Bot& bot) {
    startSession(live_->preset(), bot);
}

void PlayController::retuneBot(const Bot& bot) {
    if (live_->bot())
        live_->swapBot(bot);
}

void PlayController::showReplay(Replay replay) {
    if (personHasTheControls())
        startSession(live_->preset(), std::nullopt); // nobody could pick up a run in mid-swerve afterwards
    replay_.emplace(std::move(replay));
    setPaused(false);
}

void PlayController::seek(GameTime time) {
    if (replay_)
        replay_->seek(time);
}

void PlayController::closeReplay() {
    if (!replay_)
        return;
    replay_.reset();
    setPaused(false);
    emit replayClosed();
}

void PlayController::setPaused(bool paused) {
    if (std::exchange(paused_, paused) != paused)
        emit pausedChanged(paused);
}

void PlayController::restart() {
    if (replay_) {
        replay_->seek({});
    } else {
        live_->restart();
        live_->go();
    }
    setPaused(false);
}

void PlayController::stop() {
    frameTimer_.stop();
    live_->quit();
}

QString PlayController::caption() const {
    const QString who = replay_ ? tr("Replay") : tr("Bot: %1").arg(toQt(live_->bot()->name));
    return speed_ == 1 ? who : tr("%1 · %2×").arg(who).arg(speed_);
}

void PlayController::advance(double seconds) {
    const bool interrupted = QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
                             preview_.window()->isMinimized();
    const bool held = paused_ || interrupted;
    const double speed = personHasTheControls() ? 1 : speed_;

    Session& shown = replay_ ? static_cast<Session&>(*replay_) : *live_;
    Scene& scene = shown.advance(held ? 0 : seconds * speed);
    if (held)
        scene.loop = {};
    if (paused_)
        scene.texts.insert(scene.texts.begin(), {HudSpot::BottomCentre, tr("Paused").toStdString(), 0.055f});
    if (!personHasTheControls())
        scene.texts.push_back({HudSpot::TopLeft, caption().toStdString(), 0.034f});
    speaker_.play(scene);
    preview_.setScene(scene);
    if (replay_)
        emit replayMoved();
}

void PlayController::showFrame() {
    // After a hitch the game loses time instead of leaping ahead into something.
    constexpr double kLongestFrame = 0.1;
    const double elapsed = std::min(static_cast<double>(sinceFrame_.nsecsElapsed()) * 1e-9, kLongestFrame);
    sinceFrame_.start();
    advance(elapsed);
    const std::chrono::nanoseconds ownWork(sinceFrame_.nsecsElapsed());
    preview_.drawFrame();
    const std::chrono::nanoseconds total(sinceFrame_.nsecsElapsed());

    // Always leave a moment for the rest of the window, however slow the renderer is.
    const std::chrono::duration<double> period(1 / std::clamp(preview_.screen()->refreshRate(), 30.0, 240.0));
    frameTimer_.start(std::max(std::chrono::floor<std::chrono::milliseconds>(period - total), 1ms));
    emit frameShown({ownWork, total - ownWork});
}

} // namespace feelbench
