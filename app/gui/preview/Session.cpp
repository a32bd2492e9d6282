#include "app/gui/preview/Session.h"

#include "app/core/batch/Simulate.h"
#include "app/gui/preview/HudNotes.h"
#include "app/gui/rewind/LateStart.h"
#include "balance/Terms.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "widgets/Convert.h"

#include <QUuid>

namespace feelbench {
namespace {

/// The game-over card: cause, score and time.
HudPanel verdictOn(const RunRecord& record) {
    const RunResult& result = record.result;
    return {record.game->info().labelOf(result.outcome),
            {{Session::tr("Score").toStdString(), std::to_string(result.score)},
             {Session::tr("Time").toStdString(), formatClock(toSeconds(result.duration))}},
            {}};
}

/// Otherwise there is no best to beat, and a card would only hide the result.
bool isContest(const GameInfo& game) {
    return isAboutSurvival(game) || isJudgedByScore(game);
}

/// The card in one line.
std::string gistOf(const HudPanel& verdict) {
    std::string gist = verdict.title;
    for (const HudPanel::Figure& figure : verdict.figures)
        gist += " · " + lowerCase(figure.label) + ' ' + figure.value;
    return gist;
}

/// On the card, if there is one.
void hintAtEnd(Scene& scene, const QString& hint) {
    if (scene.panel.title.empty())
        appendText(scene, HudSpot::BottomCentre, hint, 0.03f);
    else
        scene.panel.hint = hint.toStdString();
}

} // namespace

Session::Session(Preset preset, std::optional<Bot> bot, Host host)
    : preset_(std::move(preset)), bot_(std::move(bot)), host_(std::move(host)),
      playback_(*preset_.game, preset_.values), waiting_(!bot_) {
    startRun(host_.nextSeed());
}

Session::Session(Preset preset, const RunRecord& recorded, std::string playedOn, Host host)
    : preset_(std::move(preset)), host_(std::move(host)), playback_(*recorded.game, *recorded.values),
      playedOn_(std::move(playedOn)), presetAtOpening_(preset_.values) {
    setup_.emplace(*recorded.game, *recorded.values, recorded.timeLimit);
    tape_.emplace(*setup_, recorded);
    seek({});
}

Session::~Session() = default;

void Session::startRun(Seed seed) {
    if (setup_ && &setup_->game() != preset_.game)
        playback_ = Playback(*preset_.game, preset_.values);

    // With a batch's time limit, a bot's watched run is the very run that a batch plays on that seed.
    const GameTime startAt = host_.options->startAt;
    const GameTime botsLimit = startAt + toGameTime(BatchRequest::kUsualSeconds);
    setup_.emplace(*preset_.game, preset_.values, bot_ ? std::optional(botsLimit) : std::nullopt);
    tape_.emplace(*setup_, seed);
    lateStart_ = startAt > GameTime::zero() ? std::make_unique<LateStart>(startAt, *setup_, seed) : nullptr;

    playedOn_ = preset_.name;
    presetAtOpening_.reset();
    lastDeath_.reset();
    botPlayer_ = bot_ ? bot_->playerFor(*preset_.game, seed) : nullptr;
    startedAt_.reset();
    botWasSwapped_ = false;
    skippedTime_ = false;
    underReview_ = false;
    note(Change::Run);
    cutToCursor();
}

void Session::takeLateStart() {
    tape_.emplace(std::exchange(lateStart_, nullptr)->take());
    skippedTime_ |= run().steps() > 0;
    note(Change::Run);
    cutToCursor();
}

void Session::cutToCursor() {
    playback_.retune(run().values(), run());
    playback_.cutTo(run());
}

void Session::go() {
    if (std::exchange(waiting_, false) && run().isOver())
        startRun(host_.nextSeed());
}

bool Session::isHeld() const {
    if (underReview_)
        return !tape_->isRewound();
    return host_.options->holdOnDeath && run().record().result.died;
}

void Session::retune(const Preset& preset) {
    const bool valuesChanged = preset.values != preset_.values;
    if (!valuesChanged && playedOn_ == preset_.name)
        playedOn_ = preset.name;
    preset_ = preset;
    if (valuesChanged)
        applyValues();
}

void Session::switchTo(const Preset& preset) {
    presetAtOpening_.reset();
    preset_ = preset;
    applyValues();
}

void Session::applyValues() {
    if (&setup_->game() != preset_.game)
        return;
    if (waiting_ && run().isOver()) {
        startRun(host_.nextSeed()); // the last result makes way, or the edit could not be seen
        return;
    }
    if (!underReview_ && run().steps() == 0) {
        startRun(run().record().seed); // a run that has not begun need not count as edited
        return;
    }
    const GameTime now = run().time();
    const bool appliesEarlier = underReview_ && host_.options->editsAt.value_or(now) < now;
    if (appliesEarlier)
        tape_->seek(*host_.options->editsAt);
    if (run().isOver())
        return;
    if (tape_->isRewound())
        note(Change::Course);
    tape_->edit(valuesWanted());
    if (appliesEarlier)
        moveCursor(now);
    else
        playback_.retune(run().values(), run());
}

Values Session::valuesWanted() const {
    if (!presetAtOpening_)
        return preset_.values;
    Values values = setup_->values();
    for (const std::size_t param : preset_.values.differences(*presetAtOpening_))
        values.set(param, preset_.values[param]);
    try {
        values.checkRules();
        return values;
    } catch (const InputError&) {
        return preset_.values; // the edit makes sense only among the rest of its own preset
    }
}

void Session::swapBot(Bot bot) {
    const bool playsTheSame = bot.values == bot_->values;
    bot_ = std::move(bot);
    if (playsTheSame)
        return;
    botPlayer_ = bot_->playerFor(*preset_.game, run().record().seed);
    botWasSwapped_ = startedAt_.has_value();
}

void Session::seek(GameTime time) {
    if (tape_->whole().steps() == 0)
        return;
    moveCursor(time);
    skippedTime_ |= tape_->isRewound();
    underReview_ = true;
    waiting_ = false;
}

void Session::rewind(GameTime by) {
    if (lastDeath_ && !underReview_ && run().time() < by) {
        setup_ = std::move(lastDeath_->setup);
        tape_ = std::move(lastDeath_->tape);
        playedOn_ = std::move(lastDeath_->playedOn);
        lastDeath_.reset();
        startedAt_.reset();
        note(Change::Run);
    }
    seek(run().time() - by);
}

void Session::moveCursor(GameTime time) {
    // The presenter must see the last step happen, or there would be no crash to look at.
    const Run& whole = tape_->whole();
    tape_->seek(whole.isOver() ? std::min(time, whole.time() - whole.simulation().fixedStep()) : time);
    cutToCursor();
}

void Session::takeOver() {
    tape_->cut();
    skippedTime_ |= bot_.has_value(); // the time so far was not this person's
    bot_.reset();
    botPlayer_.reset();
    botWasSwapped_ = false;
    underReview_ = false;
    waiting_ = false;
    verdict_ = {};
    note(Change::Course);
    if (!presetAtOpening_ && run().values() != preset_.values)
        applyValues(); // the cursor is before an edit that the inspector still shows
}

void Session::quit() {
    if (!startedAt_ || tape_->whole().steps() == 0)
        return;
    tape_->quit();
    finishRun();
}

void Session::restart() {
    quit();
    verdict_ = {};
    startRun(host_.nextSeed());
}

bool Session::step() {
    if (tape_->isRewound()) {
        if (tape_->step())
            playback_.retune(run().values(), run());
        return true;
    }
    if (underReview_)
        return false;
    if (!startedAt_)
        startedAt_ = std::chrono::system_clock::now();
    tape_->append(botPlayer_ ? botPlayer_->decide(run().simulation())
                             : withOpeningPress(host_.nextInput(), run()));
    if (run().isOver())
        finishRun();
    return true;
}

void Session::finishRun() {
    const auto startedAt = *std::exchange(startedAt_, std::nullopt);
    RunRecord record = tape_->whole().record();
    record.result.edited |= skippedTime_;
    const bool isBest = !record.result.edited && record.result.score > bestScore_;
    bestScore_ = isBest ? record.result.score : bestScore_;
    verdict_ = verdictOn(record);
    verdict_.figures.push_back(
        {(isBest ? tr("New best") : tr("Best")).toStdString(), std::to_string(bestScore_)});
    if (botWasSwapped_)
        return;

    // A bot's run is known by its seed, unless something from outside had a hand in it.
    const bool isRepeatable = bot_ && !record.result.edited && record.result.outcome != kQuit.name;
    const Series series = bot_ ? Series::of(*setup_, playedOn_, bot_->name, bot_->identity())
                               : Series::of(*setup_, playedOn_, std::string(kHumanPlayer));
    host_.record(
        {std::make_shared<const Series>(series), std::move(record), startedAt,
         isRepeatable ? std::string() : QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString()});
}

Scene& Session::advance(double seconds) {
    if (lateStart_ && lateStart_->isReady())
        takeLateStart();
    // A bot that has been watched up to where it was drives on.
    if (bot_ && startedAt_ && isHeld() && !run().isOver() && !host_.options->editsAt && seconds > 0) {
        botPlayer_ = bot_->playerFor(*preset_.game, run().record().seed);
        skippedTime_ = true;
        underReview_ = false;
    }
    const bool standsStill = (waiting_ || lateStart_ || isHeld()) && !run().isOver();
    playback_.showRules(host_.options->showRules);
    Scene& scene = playback_.advance(run(), standsStill ? 0 : seconds, [this] { return step(); });
    addPanel(scene);
    if (waiting_ || lateStart_ || isHeld())
        scene.loop = {};

    if (!run().isOver() || isHeld() || (!scene.endingShown && run().record().result.died))
        return scene;
    if (!bot_ && run().record().game->info().waitsForEachRun)
        waiting_ = true;
    else
        moveOn();
    return scene;
}

void Session::moveOn() {
    // With no input, nobody seems to be there, and more runs would only fill the data with deaths.
    const bool startsLate = host_.options->startAt > GameTime::zero();
    waiting_ = !bot_ && (startsLate || !run().record().inputs.hasInput());
    EndedRun ended{*setup_, std::move(*tape_), playedOn_};
    startRun(host_.nextSeed());
    if (ended.tape.whole().record().result.died && !startsLate)
        lastDeath_ = std::move(ended);
}

QString Session::howToStart() const {
    // Translators: %1 says how a game is played, such as "Press Space or click".
    return tr("%1 to start").arg(toQt(preset_.game->info().controls));
}

void Session::addEndPanel(Scene& scene) const {
    const GameInfo& game = run().record().game->info();
    if (scene.panel.title.empty() && isContest(game)) // the game may have a card of its own
        scene.panel = underReview_ ? verdictOn(run().record()) : verdict_;
    if (isHeld())
        hintAtEnd(scene, tr("Backspace rewinds · R restarts"));
    else if (waiting_)
        hintAtEnd(scene, scene.panel.title.empty() ? toQt(game.controls) : howToStart());
}

void Session::addPanel(Scene& scene) const {
    const auto addHint = [&scene](const QString& hint) {
        appendText(scene, HudSpot::BottomCentre, hint, 0.03f);
    };
    if (lateStart_) {
        addHint(tr("A bot is playing up to the start time…"));
        return;
    }
    const GameInfo& game = run().record().game->info();
    const bool hasVerdict = !verdict_.title.empty() && isContest(game);
    const QString howToTakeOver = isHeld() ? tr("The recorded input ends here. Press a control to take over")
                                           : tr("Press a control to take over");

    if (!underReview_ && run().time() < host_.options->startAt && (waiting_ || bot_))
        addHint(tr("The expert bot found no way to the start time, so this run starts earlier"));
    if (run().isOver()) {
        addEndPanel(scene);
    } else if (waiting_) {
        scene.panel = hasVerdict ? verdict_ : HudPanel{preset_.name, {}, {}};
        scene.panel.hint = howToStart().toStdString();
    } else if (underReview_) {
        addHint(howToTakeOver);
    } else if (hasVerdict && !game.waitsForEachRun && run().time() < std::chrono::seconds(3)) {
        // The reload delay can be too short to read the card in, so its gist stays a while, out of the way.
        scene.texts.push_back({HudSpot::BottomCentre, gistOf(verdict_), 0.034f});
    } else if (bot_) {
        addHint(tr("Press Play or an arrow key to take over"));
    }
}

} // namespace feelbench
