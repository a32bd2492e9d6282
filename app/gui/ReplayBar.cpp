#include "app/gui/ReplayBar.h"

#include "app/gui/PlayController.h"
#include "app/gui/RunStore.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "telemetry/Queries.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"
#include "widgets/Timeline.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace feelbench {
namespace {

struct Opened {
    Series series;
    std::optional<Replay> replay;
    std::string problem;
};

int millisecondsOf(GameTime time) {
    return static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(time).count());
}

QToolButton* makeButton(const QString& text, const char* name) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setObjectName(name);
    return button;
}

} // namespace

ReplayBar::ReplayBar(PlayController& player, RunStore& store, GameList games)
    : player_(player), store_(store), games_(games), title_(makeLabel({}, "dim")), timeline_(new Timeline),
      clock_(makeLabel({})) {
    QToolButton* toEnd = makeButton(tr("Last 3 s"), "lastSeconds");
    toEnd->setToolTip(tr("Jump to three seconds before the end"));
    QToolButton* close = makeButton(tr("Close"), "closeReplay");
    title_->setMaximumWidth(230);
    clock_->setFixedWidth(clock_->fontMetrics().horizontalAdvance(QStringLiteral("000:00.0")));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 8, 4);
    for (QWidget* part : std::initializer_list<QWidget*>{title_, timeline_, clock_, toEnd, close})
        layout->addWidget(part, part == timeline_ ? 1 : 0);
    hide();

    connect(timeline_, &QSlider::valueChanged, this,
            [this](int time) { player_.seek(std::chrono::milliseconds(time)); });
    connect(timeline_, &QSlider::sliderPressed, this, [this] {
        pausedBeforeScrub_ = player_.isPaused();
        player_.setPaused(true);
    });
    connect(timeline_, &QSlider::sliderReleased, this, [this] { player_.setPaused(pausedBeforeScrub_); });
    connect(toEnd, &QToolButton::clicked, this, [this] {
        player_.seek(std::chrono::milliseconds(std::max(timeline_->maximum() - 3000, 0)));
        player_.setPaused(false);
    });
    connect(close, &QToolButton::clicked, &player, &PlayController::closeReplay);
    connect(&player, &PlayController::replayClosed, this, &QWidget::hide);
    connect(&player, &PlayController::replayMoved, this, &ReplayBar::showTime);
}

void ReplayBar::open(std::int64_t runId) {
    const auto load = [runId, games = games_](Database& database) {
        try {
            StoredRun stored = loadRun(database, runId, games);
            return Opened{std::move(stored.series), Replay(std::move(stored.record)), {}};
        } catch (const InputError& error) {
            return Opened{{}, std::nullopt, error.what()};
        }
    };
    store_.ask(load, [this, runId](std::optional<Opened> opened) {
        if (opened && opened->replay)
            show(runId, opened->series, std::move(*opened->replay));
        else if (opened)
            emit refused(asSentence(opened->problem));
    });
}

void ReplayBar::show(std::int64_t runId, const Series& series, Replay replay) {
    if (!replay.matches()) {
        emit refused(
            tr("Run %1 cannot be shown: played again, it no longer matches its fingerprint. It was recorded "
               "under version %2 of the rules, and these are version %3. Its recorded result still stands.")
                .arg(runId)
                .arg(series.rulesVersion)
                .arg(replay.recorded().game->info().rulesVersion));
        return;
    }
    std::vector<int> marks;
    std::ranges::transform(replay.scoreTimes(), std::back_inserter(marks), millisecondsOf);
    timeline_->setRun(millisecondsOf(replay.recorded().result.duration), std::move(marks));
    const QString who =
        series.player == kHumanPlayer ? tr("a person") : tr("%1 bot").arg(toQt(series.player));
    title_->setText(tr("Run %1 · %2 · %3").arg(QString::number(runId), who, toQt(series.preset)));
    player_.showReplay(std::move(replay));
    setVisible(true);
}

void ReplayBar::showTime() {
    const GameTime time = player_.replay()->run().time();
    timeline_->follow(millisecondsOf(time));
    clock_->setText(
        QStringLiteral("%1.%2").arg(toQt(formatClock(toSeconds(time)))).arg(millisecondsOf(time) / 100 % 10));
}

} // namespace feelbench
