#include "app/gui/play/Round.h"

#include "widgets/Convert.h"

#include <QUuid>

namespace feelbench {

Round::Round(Spec spec, std::function<Input()> nextInput, std::function<void(PlayedRun)> ended)
    : spec_(std::move(spec)), nextInput_(std::move(nextInput)), ended_(std::move(ended)),
      setup_(*spec_.preset.game, spec_.preset.values, spec_.timeLimit), run_(setup_, spec_.seed),
      playback_(*spec_.preset.game, spec_.preset.values) {
    playback_.cutTo(run_);
}

void Round::press() {
    if (phase_ == Phase::Waiting)
        phase_ = Phase::Counting;
}

Scene& Round::advance(double seconds) {
    const bool moves = phase_ == Phase::Running;
    Scene& scene = playback_.advance(run_, moves ? seconds : 0, [this] {
        run_.step(withOpeningPress(nextInput_(), run_));
        return true;
    });
    if (!moves)
        scene.loop = {};

    if (phase_ == Phase::Waiting) {
        scene.panel = {(spec_.title.isEmpty() ? tr("Ready?") : spec_.title).toStdString(),
                       {},
                       tr("%1 to start").arg(toQt(setup_.game().info().controls)).toStdString()};
    } else if (phase_ == Phase::Counting) {
        spec_.countdown -= seconds;
        if (spec_.countdown > 0) {
            scene.panel = countdownPanel(spec_.countdown);
        } else {
            nextInput_(); // a tap during the countdown is not part of the run
            startedAt_ = std::chrono::system_clock::now();
            phase_ = Phase::Running;
        }
    } else if (moves && run_.record().result.outcome == kTimeLimit.name && secondsOfTimeUp_ > 0) {
        secondsOfTimeUp_ -= seconds;
        scene.panel = {tr("Time is up").toStdString(), {}, {}};
        scene.loop = {};
    } else if (moves && run_.isOver() && (scene.endingShown || !run_.record().result.died)) {
        finish();
    }
    return scene;
}

void Round::quit() {
    if (phase_ == Phase::Running && run_.steps() > 0) {
        run_.quit();
        finish();
    }
    phase_ = Phase::Ended;
}

void Round::finish() {
    phase_ = Phase::Ended;
    ended_({std::make_shared<const Series>(Series::of(setup_, spec_.preset.name, std::string(kHumanPlayer))),
            run_.record(), startedAt_, QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString()});
}

} // namespace feelbench
