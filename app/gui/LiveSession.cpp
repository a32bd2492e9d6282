#include "app/gui/LiveSession.h"

#include "simcore/base/Text.h"

#include <QUuid>

namespace feelbench {

HudPanel verdictOn(const RunRecord& record) {
    const RunResult& result = record.result;
    return {record.game->info().labelOf(result.outcome),
            {{LiveSession::tr("Score").toStdString(), std::to_string(result.score)},
             {LiveSession::tr("Time").toStdString(), formatClock(toSeconds(result.duration))}},
            {}};
}

LiveSession::LiveSession(Preset preset, Host host)
    : preset_(std::move(preset)), host_(std::move(host)), playback_(*preset_.game, preset_.values) {
    startRun(host_.nextSeed());
}

void LiveSession::startRun(Seed seed) {
    setup_.emplace(*preset_.game, preset_.values);
    run_.emplace(*setup_, seed);
    playback_.cutTo(*run_);
}

void LiveSession::retune(const Preset& preset) {
    const bool valuesChanged = preset.values != preset_.values;
    preset_ = preset;
    if (!valuesChanged)
        return;
    if (run_->steps() == 0)
        startRun(run_->record().seed); // a run that has not begun need not count as edited
    else
        run_->edit(preset_.values);
    playback_.retune(preset_.values, *run_);
}

void LiveSession::quit() {
    if (run_->isOver() || run_->steps() == 0)
        return;
    run_->quit();
    finishRun();
}

void LiveSession::restart() {
    quit();
    verdict_ = {};
    startRun(host_.nextSeed());
}

void LiveSession::finishRun() {
    const RunRecord& record = run_->record();
    const bool isBest = !record.result.edited && record.result.score > bestScore_;
    bestScore_ = isBest ? record.result.score : bestScore_;
    verdict_ = verdictOn(record);
    verdict_.figures.push_back(
        {(isBest ? tr("New best") : tr("Best")).toStdString(), std::to_string(bestScore_)});

    host_.record(
        {std::make_shared<const Series>(Series::of(*setup_, preset_.name, std::string(kHumanPlayer))), record,
         startedAt_, QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString()});
}

Scene& LiveSession::advance(double seconds) {
    Scene& scene = playback_.advance(*run_, waiting_ ? 0 : seconds, [this] {
        if (run_->steps() == 0)
            startedAt_ = std::chrono::system_clock::now();
        run_->step(host_.nextInput());
        if (run_->isOver())
            finishRun();
    });
    addPanel(scene);
    if (waiting_)
        scene.loop = {};

    if (run_->isOver() && scene.endingShown) {
        // Nobody seems to be there, and more runs would only fill the data with deaths.
        waiting_ = !run_->record().inputs.hasInput();
        startRun(host_.nextSeed());
    }
    return scene;
}

void LiveSession::addPanel(Scene& scene) const {
    if (waiting_) {
        scene.panel = verdict_.title.empty() ? HudPanel{preset_.name, {}, {}} : verdict_;
        scene.panel.hint =
            tr("%1 to start").arg(QString::fromStdString(preset_.game->info().controls)).toStdString();
    } else if (run_->isOver()) {
        scene.panel = verdict_;
    } else if (!verdict_.title.empty() && run_->time() < std::chrono::seconds(3)) {
        // The reload delay can be too short to read the card in, so its gist stays for a while, out of the
        // way.
        std::string gist = verdict_.title;
        for (const HudPanel::Figure& figure : verdict_.figures)
            gist += " · " + lowerCase(figure.label) + ' ' + figure.value;
        scene.texts.push_back({HudSpot::BottomCentre, gist, 0.034f});
    }
}

} // namespace feelbench
