#include "app/gui/preview/SessionHud.h"

#include "app/gui/preview/HudNotes.h"
#include "app/gui/preview/Session.h"
#include "balance/Terms.h"
#include "simcore/base/Text.h"
#include "widgets/Convert.h"

#include <cmath>

namespace feelbench {
namespace {

/// Otherwise there is no best to beat, and a card would only hide the result.
bool isContest(const GameInfo& game) {
    return isAboutSurvival(game) || isJudgedByScore(game);
}

std::string inOneLine(const HudPanel& card) {
    std::string line = card.title;
    for (const HudPanel::Figure& figure : card.figures)
        line += " · " + lowerCase(figure.label) + ' ' + figure.value;
    return line;
}

void addHint(Scene& scene, const QString& hint) {
    appendText(scene, HudSpot::BottomCentre, hint, 0.03f);
}

std::string howToStart(const Session& session) {
    // Translators: %1 says how a game is played, such as "Press Space or click".
    return QObject::tr("%1 to start").arg(toQt(session.preset().game->info().controls)).toStdString();
}

void addEndOfRun(const Session& session, Scene& scene) {
    const RunRecord& record = session.run().record();
    if (scene.panel.title.empty() && isContest(record.game->info())) // the game may have a card of its own
        scene.panel = session.isUnderReview() ? resultCard(record) : session.lastResult();
    if (!session.isHeld() && session.isUnderWay())
        return;
    const QString howToGoBack = QObject::tr("Backspace rewinds · R restarts");
    if (scene.panel.title.empty())
        addHint(scene, session.isHeld() ? howToGoBack : toQt(record.game->info().controls));
    else
        scene.panel.hint = session.isHeld() ? howToGoBack.toStdString() : howToStart(session);
}

void addFreePlay(const Session& session, Scene& scene) {
    const Run& run = session.run();
    const GameInfo& game = run.record().game->info();
    const bool hasResult = !session.lastResult().title.empty() && isContest(game);
    const bool isWaiting = session.state() == Session::State::Waiting;

    if (!session.isUnderReview() && run.time() < session.options().startAt && (isWaiting || session.bot()))
        addHint(scene,
                QObject::tr("The expert bot found no way to the start time, so this run starts earlier"));
    if (run.isOver()) {
        addEndOfRun(session, scene);
    } else if (isWaiting) {
        scene.panel = hasResult ? session.lastResult() : HudPanel{session.preset().name, {}, {}};
        scene.panel.hint = howToStart(session);
    } else if (session.isUnderReview()) {
        addHint(scene, session.isHeld()
                           ? QObject::tr("The recorded input ends here. Press a control to take over")
                           : QObject::tr("Press a control to take over"));
    } else if (hasResult && !game.waitsForEachRun && run.time() < std::chrono::seconds(3)) {
        // The reload delay can be too short to read the card in, so its words stay a while, out of the way.
        scene.texts.push_back({HudSpot::BottomCentre, inOneLine(session.lastResult()), 0.034f});
    } else if (session.bot()) {
        addHint(scene, QObject::tr("Press Play or an arrow key to take over"));
    }
}

} // namespace

HudPanel resultCard(const RunRecord& record) {
    const RunResult& result = record.result;
    return {record.game->info().labelOf(result.outcome),
            {{QObject::tr("Score").toStdString(), fmt::to_string(result.score)},
             {QObject::tr("Time").toStdString(), formatClock(toSeconds(result.duration))}},
            {}};
}

void addSessionHud(const Session& session, Scene& scene) {
    using enum Session::State;
    const std::optional<RoundSpec>& round = session.round();
    if (session.awaitsLateStart())
        addHint(scene, QObject::tr("A bot is playing up to the start time…"));
    else if (session.state() == Countdown)
        scene.panel = {std::to_string(std::lround(std::ceil(session.beatsLeft()))), {}, {}};
    else if (session.state() == TimeUp)
        scene.panel = {QObject::tr("Time is up").toStdString(), {}, {}};
    else if (!round)
        addFreePlay(session, scene);
    else if (session.state() == Waiting)
        scene.panel = {(round->title.isEmpty() ? QObject::tr("Ready?") : round->title).toStdString(),
                       {},
                       howToStart(session)};
}

} // namespace feelbench
