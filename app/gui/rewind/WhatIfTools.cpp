#include "app/gui/rewind/WhatIfTools.h"

#include "app/gui/presets/DocumentManager.h"
#include "app/gui/preview/HudNotes.h"
#include "app/gui/preview/PlayController.h"
#include "simcore/base/Text.h"
#include "widgets/Convert.h"

namespace feelbench {
namespace {

constexpr GameTime kShortestLoop = std::chrono::milliseconds(200);

} // namespace

struct WhatIfTools::Side {
    Preset preset;
    QString label;
};

WhatIfTools::WhatIfTools(PlayController& player, DocumentManager& documents, QObject* parent)
    : QObject(parent), player_(player), documents_(documents), current_(&documents.current()) {
    connect(&player, &PlayController::sceneComposed, this, &WhatIfTools::decorate);
    connect(&player, &PlayController::courseChanged, this, &WhatIfTools::checkCourse);
    connect(&player, &PlayController::cursorMoved, this, [this] { firstValues_.reset(); });
    connect(&player, &PlayController::runChanged, this, [this] {
        firstValues_.reset();
        ghost_.reset();
        setLoop({});
    });
    connect(&documents, &DocumentManager::selected, this, [this] {
        if (current_ != &documents_.current())
            previous_ = std::exchange(current_, &documents_.current());
    });
    // Either hands the car the current preset again.
    for (const auto signal : {&DocumentManager::edited, &DocumentManager::selected})
        connect(&documents, signal, this, [this] {
            if (std::exchange(playingRival_, std::nullopt))
                ghost_.reset();
        });
}

void WhatIfTools::setLooping(bool looping) {
    if (!player_.hasSession())
        return;
    const GameTime lastStart = std::max(player_.shownRecord().result.duration - kTrailSpan, GameTime::zero());
    const GameTime from = player_.shown().timeline().isRewound() ? player_.cursor() : lastStart;
    setLoop(looping ? std::optional(Stretch{from, from + kTrailSpan}) : std::nullopt);
    if (loop_) {
        player_.seek(from);
        player_.setPaused(false);
    }
}

void WhatIfTools::loopFromCursor() {
    const GameTime from = player_.cursor();
    setLoop(Stretch{from, loop_ && loop_->to >= from + kShortestLoop ? loop_->to : from + kTrailSpan});
}

void WhatIfTools::loopToCursor() {
    const GameTime to = player_.cursor();
    const bool keepsStart = loop_ && loop_->from + kShortestLoop <= to;
    setLoop(Stretch{keepsStart ? loop_->from : std::max(to - kTrailSpan, GameTime::zero()), to});
}

void WhatIfTools::setLoop(std::optional<Stretch> loop) {
    const GameTime end = player_.hasSession() ? player_.shownRecord().result.duration : GameTime();
    if (loop && std::min(loop->to, end) - loop->from < kShortestLoop)
        loop.reset();
    loop_ = loop;
    player_.options().editsAt = loop ? std::optional(loop->from) : std::nullopt;
    emit loopChanged();
}

void WhatIfTools::checkCourse() {
    if (!player_.shown().isUnderReview())
        setLoop({}); // somebody has taken over
    if (ghost_ && std::min(player_.cursor(), loop_ ? loop_->from : GameTime::max()) < ghost_->forkedAt())
        ghost_.reset(); // the moment that it was forked at is no more
}

void WhatIfTools::chooseRival(Document* rival) {
    stopFlipping();
    chosenRival_ = rival;
}

const Document* WhatIfTools::chosenRival() const {
    return chosenRival_;
}

WhatIfTools::Side WhatIfTools::presetSide() const {
    const Document& document = documents_.current();
    const QString name = toQt(document.name());
    return {document.edited(), document.isModified() ? tr("%1 (edited)").arg(name) : name};
}

WhatIfTools::Side WhatIfTools::rivalSide() const {
    const Document& current = documents_.current();
    std::vector<const Document*> candidates{chosenRival_};
    if (current.edited().values == current.saved().values) {
        candidates.push_back(previous_);
        std::ranges::copy(documents_.documentsOfGame(), std::back_inserter(candidates));
    }
    for (const Document* other : candidates)
        if (other != nullptr && other != &current && other->edited().game == current.edited().game)
            return {other->edited(), toQt(other->name())};
    return {current.saved(), tr("%1 (saved)").arg(toQt(current.name()))};
}

void WhatIfTools::flip() {
    if (!player_.hasSession() || player_.shownRecord().game != documents_.current().edited().game)
        return;
    if (loop_ && player_.cursor() > loop_->from)
        player_.jump(loop_->from);

    const Run fork = player_.shown().run();
    const Side documents = presetSide();
    const Side next = playingRival_ ? documents : rivalSide();
    const QString own = fork.values() == documents.preset.values
                            ? documents.label
                            : tr("%1 (as played)").arg(toQt(player_.shown().playedOn()));
    ghostLabel_ = playingRival_.value_or(own);
    playingRival_ = playingRival_ ? std::nullopt : std::optional(next.label);
    player_.switchTo(next.preset);
    if (!fork.isOver())
        ghost_.emplace(fork);
}

void WhatIfTools::stopFlipping() {
    if (std::exchange(playingRival_, std::nullopt))
        player_.switchTo(documents_.current().edited());
    ghost_.reset();
}

void WhatIfTools::decorate(Scene& scene) {
    addTrail(scene);
    addGhost(scene);

    if (!loop_ || player_.isPaused())
        return;
    const Session& shown = player_.shown();
    const bool hasEnded = shown.isHeld() && (scene.endingShown || !shown.run().record().result.died);
    if (hasEnded || player_.cursor() >= loop_->to || player_.cursor() < loop_->from)
        player_.jump(loop_->from);
}

void WhatIfTools::addTrail(Scene& scene) {
    Session& shown = player_.shown();
    const Run& run = shown.run();
    if (!player_.isPaused() || run.isOver()) {
        trail_ = {};
        return;
    }
    if (!firstValues_) {
        firstValues_ = run.values();
        firstTrail_ = trailAhead(shown.timeline(), kTrailSpan);
        firstTrail_.superseded = true;
    }
    // Tracing costs far less than drawing a frame, so it is never cached, and never stale.
    trail_ = trailAhead(shown.timeline(), kTrailSpan);
    Presenter& presenter = shown.playback().presenter();
    if (run.values() != *firstValues_)
        presenter.presentTrail(run.simulation(), firstTrail_, scene);
    presenter.presentTrail(run.simulation(), trail_, scene);

    const QString seconds = QString::number(toSeconds(trail_.length), 'f', 1);
    const QString cause = toQt(run.record().game->info().labelOf(trail_.death));
    // Translators: "Clear" is free of danger. In the other, %1 is what ends the run, such as "Obstacle".
    appendText(scene, HudSpot::BottomCentre,
               trail_.death.empty() ? tr("Clear for %1 s").arg(seconds)
                                    : tr("%1 in %2 s").arg(cause, seconds));
    appendText(scene, HudSpot::BottomCentre, tr("press a control to play on from here"));
}

void WhatIfTools::addGhost(Scene& scene) {
    Session& shown = player_.shown();
    if (ghost_)
        ghost_->follow(shown.timeline());
    if (ghost_ ? player_.cursor() < ghost_->forkedAt() : !playingRival_)
        return;
    appendText(scene, HudSpot::TopLeft, tr("Playing: %1").arg(playingRival_.value_or(presetSide().label)));
    if (!ghost_)
        return;

    shown.playback().presenter().presentGhost(shown.run().simulation(),
                                              ghost_->at(shown.playback().shownTime(shown.run())), scene);
    const RunRecord& record = ghost_->run().record();
    const QString fate = toQt(lowerCase(record.game->info().labelOf(record.result.outcome)));
    appendText(scene, HudSpot::BottomCentre,
               record.result.died ? tr("Ghost: %1, out (%2)").arg(ghostLabel_, fate)
                                  : tr("Ghost: %1").arg(ghostLabel_));
}

} // namespace feelbench
