#include "app/gui/LiveSession.h"

#include "app/core/Simulate.h"
#include "simcore/base/Text.h"

#include <QUuid>

namespace feelbench {

LiveSession::LiveSession(Preset preset, std::optional<Bot> bot, Host host)
    : preset_(std::move(preset)), bot_(std::move(bot)), host_(std::move(host)),
      playback_(*preset_.game, preset_.values), waiting_(!bot_) {
    startRun(host_.nextSeed());
}

void LiveSession::startRun(Seed seed) {
    // With a batch's time limit, a bot's watched run is the very run that a batch plays on that seed.
    const auto timeLimit = bot_ ? std::optional(toGameTime(BatchRequest::kUsualSeconds)) : std::nullopt;
    setup_.emplace(*preset_.game, preset_.values, timeLimit);
    run_.emplace(*setup_, seed);
    botPlayer_ = bot_ ? bot_->playerFor(*preset_.game, seed) : nullptr;
    botWasSwapped_ = false;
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

void LiveSession::swapBot(Bot bot) {
    const bool playsTheSame = bot.values == bot_->values;
    bot_ = std::move(bot);
    if (playsTheSame)
        return;
    botPlayer_ = bot_->playerFor(*preset_.game, run_->record().seed);
    botWasSwapped_ = run_->steps() > 0;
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

void LiveSession::step() {
    if (run_->steps() == 0)
        startedAt_ = std::chrono::system_clock::now();
    run_->step(botPlayer_ ? botPlayer_->decide(run_->simulation()) : host_.nextInput());
    if (run_->isOver())
        finishRun();
}

void LiveSession::finishRun() {
    const RunRecord& record = run_->record();
    const bool isBest = !record.result.edited && record.result.score > bestScore_;
    bestScore_ = isBest ? record.result.score : bestScore_;
    verdict_ = verdictOn(record);
    verdict_.figures.push_back(
        {(isBest ? tr("New best") : tr("Best")).toStdString(), std::to_string(bestScore_)});
    if (botWasSwapped_)
        return;

    // A bot's run is known by its seed, unless something from outside had a hand in it.
    const bool isRepeatable = bot_ && !record.result.edited && record.result.outcome != kQuit.name;
    const Series series = bot_ ? Series::of(*setup_, preset_.name, bot_->name, bot_->identity())
                               : Series::of(*setup_, preset_.name, std::string(kHumanPlayer));
    host_.record(
        {std::make_shared<const Series>(series), record, startedAt_,
         isRepeatable ? std::string() : QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString()});
}

Scene& LiveSession::advance(double seconds) {
    Scene& scene = playback_.advance(*run_, waiting_ ? 0 : seconds, [this] { step(); });
    addPanel(scene);
    if (waiting_)
        scene.loop = {};

    if (run_->isOver() && (scene.endingShown || !run_->record().result.died)) {
        // With no input, nobody seems to be there, and more runs would only fill the data with deaths.
        waiting_ = !bot_ && !run_->record().inputs.hasInput();
        startRun(host_.nextSeed());
    }
    return scene;
}

void LiveSession::addPanel(Scene& scene) const {
    const QString controls = QString::fromStdString(preset_.game->info().controls);
    if (waiting_) {
        scene.panel = verdict_.title.empty() ? HudPanel{preset_.name, {}, {}} : verdict_;
        scene.panel.hint = tr("%1 to start").arg(controls).toStdString();
    } else if (run_->isOver()) {
        scene.panel = verdict_;
    } else if (!verdict_.title.empty() && run_->time() < std::chrono::seconds(3)) {
        // The reload delay can be too short to read the card in, so its gist stays a while, out of the way.
        std::string gist = verdict_.title;
        for (const HudPanel::Figure& figure : verdict_.figures)
            gist += " · " + lowerCase(figure.label) + ' ' + figure.value;
        scene.texts.push_back({HudSpot::BottomCentre, gist, 0.034f});
    } else if (bot_) {
        scene.texts.push_back(
            {HudSpot::BottomCentre, tr("Press Play or an arrow key to take over").toStdString(), 0.03f});
    }
}

} // namespace feelbench
