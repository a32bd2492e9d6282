#include "app/gui/PlayController.h"

#include "widgets/preview/Preview.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QScreen>

namespace feelbench {

using namespace std::chrono_literals;

PlayController::PlayController(Preview& preview, const Preset& preset, QWidget* window)
    : preview_(preview), controls_(window) {
    startSession(preset);
    connect(&preview, &Preview::pointerHeld, &controls_, &Controls::holdPointer);
    connect(&controls_, &Controls::pressed, this, &PlayController::play);

    frameTimer_.setSingleShot(true);
    frameTimer_.setTimerType(Qt::PreciseTimer);
    frameTimer_.callOnTimeout(this, &PlayController::showFrame);
    sinceFrame_.start();
    if (preview.canDraw()) // a run that nobody can see would only be a false death
        frameTimer_.start(0ms);
}

void PlayController::startSession(const Preset& preset) {
    session_.emplace(preset,
                     LiveSession::Host{[this] { return nextSeed(); }, [this] { return controls_.take(); },
                                       [this](const PlayedRun& run) { emit runFinished(run); }});
    session_->wait();
    session_->raiseBestScore(bestScores_[preset.name]);
}

void PlayController::setBestScores(std::map<std::string, int> byPreset) {
    bestScores_ = std::move(byPreset);
    session_->raiseBestScore(bestScores_[session_->preset().name]);
}

Seed PlayController::nextSeed() {
    const Seed seed = lockedSeed_.value_or(QRandomGenerator::global()->bounded(1, kMaxSeed + 1));
    emit seedChosen(static_cast<int>(seed));
    return seed;
}

void PlayController::load(const Preset& preset) {
    if (preset.values == session_->preset().values) {
        session_->retune(preset);
        return;
    }
    session_->quit();
    startSession(preset);
    setPaused(false);
}

void PlayController::retune(const Preset& preset) {
    session_->retune(preset);
}

void PlayController::play() {
    session_->go();
    setPaused(false);
}

void PlayController::setPaused(bool paused) {
    if (std::exchange(paused_, paused) != paused)
        emit pausedChanged(paused);
}

void PlayController::restart() {
    session_->restart();
    play();
}

void PlayController::stop() {
    frameTimer_.stop();
    session_->quit();
}

void PlayController::advance(double seconds) {
    const bool interrupted = QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
                             preview_.window()->isMinimized();
    const bool held = paused_ || interrupted;

    Scene& scene = session_->advance(held ? 0 : seconds * speed_);
    if (held)
        scene.loop = {};
    if (paused_)
        scene.texts.insert(scene.texts.begin(), {HudSpot::BottomCentre, tr("Paused").toStdString(), 0.055f});
    speaker_.play(scene);
    preview_.setScene(scene);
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
