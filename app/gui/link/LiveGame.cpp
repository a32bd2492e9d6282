#include "app/gui/link/LiveGame.h"

#include "app/core/batch/Simulate.h"
#include "app/core/link/LinkedGame.h"
#include "app/gui/common/Fields.h"
#include "app/gui/link/ForeignKeys.h"
#include "app/gui/presets/Bots.h"
#include "app/gui/preview/PlayController.h"
#include "app/gui/storage/RunStore.h"
#include "simcore/base/InputError.h"
#include "telemetry/Queries.h"
#include "widgets/Actions.h"
#include "widgets/Convert.h"

#include <QLabel>
#include <QMenu>
#include <QStackedLayout>
#include <QUuid>
#include <QWindow>

namespace feelbench {
namespace {

/// Throws InputError for a run that no seed gives again.
link::BotRun botRunOf(const StoredRun& stored) {
    const auto& [series, record] = stored;
    if (series.player == kHumanPlayer)
        throw InputError(
            localised("a linked game keeps a person's input to itself, so only a bot's run can be watched"));
    if (record.result.fingerprint == RunResult::kUnrepeatable)
        throw InputError(localised("the game does not repeat itself, so that run cannot be shown"));
    Bot bot = series.player == Bot::random().name && series.playerValues.empty() ? Bot::random()
                                                                                 : Bot{series.player};
    std::vector<std::string> changes;
    for (const QString& line : toQt(series.playerValues).split(u'\n', Qt::SkipEmptyParts))
        changes.push_back(line.toStdString());
    if (series.player != Bot().name)
        bot.values = Values(playerSchema()).with(changes);
    return {*record.values, bot, record.seed, toGameTime(series.timeLimit), series.rulesVersion};
}

} // namespace

LiveGame::LiveGame(std::filesystem::path workspace, DocumentManager& presets, const DocumentManager& bots,
                   RunStore& store)
    : workspace_{std::move(workspace)}, presets_(presets), bots_(bots), store_(store),
      watch_(new QMenu(tr("Watc&h a bot"), this)), stop_(new QAction(tr("Stop the gam&e"), this)),
      text_(makeParagraph("liveText", "dim")), pages_(new QStackedLayout(this)) {
    setObjectName("liveGame");
    setAccessibleName(tr("Game"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 200);
    text_->setAlignment(Qt::AlignCenter);
    text_->setMargin(24);
    pages_->addWidget(text_);

    watch_->setObjectName("watchLinked");
    watch_->menuAction()->setIconText(tr("Watch a bot") + QStringLiteral(" ▾"));
    connect(watch_, &QMenu::aboutToShow, this, [this] { listBots(*watch_); });
    stop_->setObjectName("stopLinked");
    stop_->setIconText(tr("Stop"));
    stop_->setShortcut(Qt::SHIFT | Qt::Key_F5);
    stop_->setEnabled(false);
    connect(stop_, &QAction::triggered, this, [this] { change({}); });

    for (const auto signal :
         {&DocumentManager::edited, &DocumentManager::selected, &DocumentManager::listChanged})
        connect(&presets, signal, this, &LiveGame::followPreset);
    followPreset();
}

QList<QAction*> LiveGame::playActions() const {
    return {watch_->menuAction(), stop_};
}

void LiveGame::followPreset() {
    const Preset& preset = presets_.current().edited();
    const GameDescription* game = link::LinkedGame::of(*preset.game) != nullptr ? preset.game : nullptr;
    if (std::exchange(game_, game) != game) {
        live_ = game != nullptr ? std::make_shared<link::LivePlay>(preset) : nullptr;
        change({});
    } else if (live_) {
        live_->retune(preset);
    }
}

void LiveGame::play() {
    if (game_ == nullptr)
        return;
    change([game = game_](link::LivePlay& live, const link::LivePlay::Events& events,
                          const std::stop_token& stop) {
        live.play(link::LinkedGame::of(*game)->launch(), events, stop);
        return QString();
    });
}

void LiveGame::listBots(QMenu& menu) {
    menu.clear();
    for (const Bot& bot : botsOn(bots_, *presets_.current().edited().game))
        menu.addAction(asMenuText(shownBotName(bot.name)), this, [this, bot] {
            watch({presets_.current().edited().values, bot, PlayController::randomSeed(),
                   toGameTime(BatchRequest::kUsualSeconds)},
                  std::nullopt);
        });
}

void LiveGame::watch(const link::BotRun& run, std::optional<std::uint64_t> fingerprint) {
    change([game = game_, run, fingerprint](link::LivePlay& live, const link::LivePlay::Events& events,
                                            const std::stop_token& stop) {
        const auto result = live.watch(link::LinkedGame::of(*game)->launch(), run, events, stop);
        if (!result)
            return QString();
        if (fingerprint && fingerprint != result->fingerprint)
            throw InputError(
                localised("what you saw was not the recorded run: the game plays otherwise with a "
                          "display than without. The recorded result still stands"));
        return tr("The %1 bot's run ended after %2 s: %3.")
            .arg(shownBotName(run.bot.name), QString::number(toSeconds(result->duration), 'f', 1),
                 toQt(game->info().labelOf(result->outcome)));
    });
}

void LiveGame::replay(std::int64_t runId) {
    const auto load = [runId, game = game_](Database& database) {
        Attempt<std::pair<link::BotRun, std::uint64_t>> attempt;
        try {
            const StoredRun stored = loadRun(database, runId, std::span(&game, 1));
            attempt.value = {botRunOf(stored), stored.record.result.fingerprint};
        } catch (const InputError& error) {
            attempt.problem = asSentence(error.what());
        }
        return attempt;
    };
    store_.ask(load, [this, game = game_](const auto& attempt) {
        if (attempt && !attempt->value)
            emit failed(attempt->problem);
        else if (attempt && game == game_)
            watch(attempt->value->first, attempt->value->second);
    });
}

void LiveGame::checkRepeats() {
    if (game_ != nullptr && link::LinkedGame::of(*game_)->repeats() == false)
        emit failed(
            tr("This game does not repeat itself: the same seed gave another run. Its runs are not paired, "
               "and cannot be watched again."));
}

void LiveGame::finish() {
    isFinishing_ = true;
    job_.stop();
    job_.finishWithin(std::chrono::seconds(2));
    isFinishing_ = false;
}

void LiveGame::change(Session session) {
    next_ = std::move(session);
    if (job_.isBusy())
        job_.stop();
    else
        startNext();
}

void LiveGame::startNext() {
    Session session = std::exchange(next_, {});
    const bool isAsked = session != nullptr;
    isConnected_ = false;
    stop_->setEnabled(isAsked);
    const auto project =
        live_ ? rememberedProject(ProjectKey::ofGame(workspace_, game_->info().id)) : std::nullopt;
    if (isAsked) {
        showText(tr("Starting the game…"));
        emit started();
    } else {
        showText(
            project ? tr("Press Play, or start the game from its editor. The sliders reach it while it runs.")
                    : tr("Press Play. The sliders reach the game while it runs."));
        if (!project || isFinishing_)
            return;
        session = [project](link::LivePlay& live, const link::LivePlay::Events& events,
                            const std::stop_token& stop) {
            live.awaitEditor(*project, events, stop);
            return QString();
        };
    }
    const auto work = [this, session, isAsked, live = live_](Job::Link& link) {
        const auto connected = [&](std::uint64_t window) {
            link.post([=, this] { showGame(isAsked ? window : 0); });
        };
        const auto ended = [&](PlayedRun run) {
            run.uuid = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
            link.post([this, run] { emit runFinished(run); });
        };
        return session(*live, {connected, ended}, link.stop());
    };
    job_.start(work, [this, isAsked](const Attempt<QString>& attempt) {
        if (!attempt.value)
            emit failed(attempt.problem);
        // A wait that fails by itself would fail again at once.
        if (attempt.value || isAsked || isConnected_ || attempt.wasStopped)
            startNext();
        if (const QString said = attempt.value.value_or(QString()); !said.isEmpty())
            showText(said);
    });
}

void LiveGame::showGame(std::uint64_t window) {
    isConnected_ = true;
    stop_->setEnabled(true);
    showText(tr("The game is running in its own window. The sliders reach it, and your runs are recorded."));
    if (QWindow* foreign = window != 0 && canEmbedWindows() ? QWindow::fromWinId(window) : nullptr) {
        window_ = window;
        container_ = named(createWindowContainer(foreign), "embeddedGame");
        container_->setFocusPolicy(Qt::NoFocus);
        pages_->setCurrentIndex(pages_->addWidget(container_));
        activateWindow();
        setFocus();
    }
}

void LiveGame::keyPressEvent(QKeyEvent* event) {
    if (container_ != nullptr)
        forwardKey(*event, window_);
    else
        event->ignore();
}

void LiveGame::showText(const QString& text) {
    delete std::exchange(container_, nullptr);
    text_->setText(text);
}

} // namespace feelbench
