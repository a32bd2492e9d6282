#include "app/gui/MainWindow.h"

#include "app/gui/BatchBar.h"
#include "app/gui/BatchDialog.h"
#include "app/gui/Bots.h"
#include "app/gui/EditorTabs.h"
#include "app/gui/GamePicker.h"
#include "app/gui/PlayBar.h"
#include "app/gui/PresetActions.h"
#include "app/gui/PresetPanel.h"
#include "app/gui/Prompts.h"
#include "app/gui/ReplayBar.h"
#include "app/gui/ResultsPanel.h"
#include "app/gui/calibrate/CalibrateDialog.h"
#include "app/gui/csv/RunFiles.h"
#include "app/gui/explore/ExploreTab.h"
#include "app/gui/fairness/FairnessTab.h"
#include "app/gui/forecast/ForecastPanel.h"
#include "app/gui/forecast/HazardFeed.h"
#include "app/gui/play/PlayMode.h"
#include "app/gui/playtest/PlaytestDialog.h"
#include "app/gui/rewind/TimelineBar.h"
#include "app/gui/scope/ScopeTab.h"
#include "app/gui/sql/SqlTab.h"
#include "app/gui/tune/TuneTab.h"
#include "app/gui/unity/Importer.h"
#include "presets/Files.h"
#include "simcore/base/Text.h"
#include "widgets/Convert.h"
#include "widgets/NoticeBar.h"
#include "widgets/preview/Preview.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>
#include <QSplitter>
#include <QUrl>
#include <QVBoxLayout>

namespace feelbench {
namespace {

/// `stretching` is the pane that takes up any change of size.
QSplitter* split(const char* name, Qt::Orientation orientation, std::array<QWidget*, 2> panes, int stretching,
                 int otherSize) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    for (QWidget* pane : panes)
        splitter->addWidget(pane);
    splitter->setStretchFactor(stretching, 1);
    QList<int> sizes(2, otherSize);
    sizes[stretching] = 4 * otherSize;
    splitter->setSizes(sizes);
    return splitter;
}

QWidget* stack(QWidget* upper, QWidget* lower, const QWidget* stretching) {
    auto* both = new QWidget;
    auto* layout = new QVBoxLayout(both);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : {upper, lower})
        layout->addWidget(part, part == stretching ? 1 : 0);
    return both;
}

} // namespace

MainWindow::MainWindow(const Workspace& workspace, GameList games, const std::string& preset)
    : settings_(toQt(textOf(workspace.windowSettings())), QSettings::IniFormat), desk_(workspace, games),
      bots_(workspace.players(), workspace.playerDrafts(), playerPresets()), store_(workspace.database()) {
    selectFirstPreset(workspace, games, preset);
    Document* lastBot = bots_.find(settings_.value("bots/current").toString().toStdString());
    bots_.select(lastBot ? *lastBot : *bots_.find("casual"));

    notices_ = new NoticeBar;
    preview_ = new Preview;
    player_.emplace(*preview_, desk_.current().edited(), this);
    playMode_ = std::make_unique<PlayMode>(*this, *preview_, *player_, desk_, bots_, store_, settings_);
    replayBar_ = new ReplayBar(*player_, store_, games);
    timelineBar_ = new TimelineBar(*player_, desk_);
    batchBar_ = new BatchBar(workspace.database());
    auto* sqlTab = new SqlTab(workspace.database(), games);
    connect(sqlTab, &SqlTab::runChosen, replayBar_, &ReplayBar::open);
    results_ = new ResultsPanel(store_, sqlTab, batchBar_,
                                [this](const std::string& name) { return presets_->colourOf(toQt(name)); });
    results_->insertTab(1, new ScopeTab(*player_, desk_), tr("Feel scope"));
    results_->insertTab(3, new ExploreTab(desk_, bots_, workspace.folder / "sweeps.sqlite"), tr("Explore"));
    results_->insertTab(results_->indexOf(sqlTab), new TuneTab(desk_, bots_, settings_), tr("Tune"));
    auto* fairness = new FairnessTab(workspace.database(),
                                     [this] { return results_->compareTab().questionBar().question(); });
    connect(fairness, &FairnessTab::runsPicked, results_, &ResultsPanel::showRuns);
    connect(fairness, &FairnessTab::escapeChosen, replayBar_, &ReplayBar::watch);
    results_->insertTab(results_->indexOf(sqlTab), fairness, tr("Fairness"));
    presetActions_ = new PresetActions(tr("&Preset"), desk_, settings_, this);
    botActions_ = new PresetActions(tr("&Bot"), bots_, settings_, this);
    presets_ = new PresetPanel(desk_, *presetActions_, settings_);
    forecast_ = new ForecastPanel(desk_, bots_, settings_);
    editors_ = new EditorTabs(desk_, *presetActions_, bots_, *botActions_);

    placePanels();
    addMenus(workspace, games);
    connectEditing();
    connectResults();
    connectNotices();
    showCurrentPreset();
    preview_->setFocus();
}

MainWindow::~MainWindow() {
    playMode_.reset();
    player_.reset();
    delete takeCentralWidget(); // the panels go before the members that they use
}

void MainWindow::selectFirstPreset(const Workspace& workspace, GameList games, const std::string& preset) {
    if (namesAFile(preset)) {
        openingWarnings_ = desk_.open(pathFromText(preset));
        return;
    }
    std::vector<std::string> saidByTheDesk;
    const std::string name = preset.empty() ? settings_.value("presets/current").toString().toStdString()
                                            : resolvePreset(preset, workspace, games, saidByTheDesk).name;
    if (Document* document = desk_.find(name))
        desk_.select(*document);
}

void MainWindow::placePanels() {
    QWidget* game = stack(preview_, stack(replayBar_, timelineBar_, nullptr), preview_);
    QWidget* side = stack(presets_, forecast_, presets_);
    QSplitter* top = split("presetsAndGame", Qt::Horizontal, {side, game}, 1, 190);
    QSplitter* left = split("gameAndResults", Qt::Vertical, {top, results_}, 0, 262);
    QSplitter* whole = split("allAndInspector", Qt::Horizontal, {left, editors_}, 0, 384);
    splitters_ = {top, left, whole};

    setCentralWidget(stack(notices_, whole, whole));

    // A game that cannot be seen must not run on, and anything that is to be watched brings it back.
    QAction* enlarge = results_->enlargeAction();
    connect(enlarge, &QAction::toggled, this, [this, top](bool enlarged) {
        top->setHidden(enlarged);
        if (enlarged)
            player_->setPaused(true);
    });
    connect(&*player_, &PlayController::pausedChanged, enlarge, [enlarge](bool paused) {
        if (!paused)
            enlarge->setChecked(false);
    });
    connect(&playView(), &PlayView::aboutToEnter, enlarge, [enlarge] { enlarge->setChecked(false); });

    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(20, 50)));
    restoreGeometry(settings_.value("layout/window").toByteArray());
    for (QSplitter* splitter : splitters_)
        splitter->restoreState(settings_.value("layout/" + splitter->objectName()).toByteArray());
}

void MainWindow::addMenus(const Workspace& workspace, GameList games) {
    auto* importer = new Importer(desk_, games, workspace.database(), this);
    connect(importer, &Importer::presetImported, this, [this] {
        player_->play();
        player_->setPaused(false);
        preview_->setFocus();
    });
    connect(importer, &Importer::runsImported, this, [this] {
        results_->compareTab().questionBar().followNewestPlayer();
        emit store_.changed();
    });

    auto* bar = new PlayBar(*player_, bots_, preview_->canDraw());
    addGamePicker(*bar, *bar->menu(), games, desk_, settings_);
    playMode_->addActions(*bar->menu(), *bar);
    QAction* batch = bar->menu()->addAction(tr("Run &batch…"), tr("Ctrl+B"), this,
                                            [this] { runBatch(presets_->ticked()); });
    batch->setObjectName("runBatch");
    connect(batchBar_, &BatchBar::busyChanged, batch, &QAction::setDisabled);
    bar->menu()->addAction(forecast_->switchAction());
    bar->addTrailing(batch);
    QAction* playtests = bar->menu()->addAction(tr("Play&test…"), this, [this, workspace, games] {
        auto* dialog = findChild<playtest::PlaytestDialog*>();
        if (dialog == nullptr) {
            dialog = new playtest::PlaytestDialog(workspace, games, desk_, playView(), this);
            connect(dialog, &playtest::PlaytestDialog::runsAdded, &store_, &RunStore::changed);
        }
        dialog->show();
        dialog->activateWindow();
    });
    playtests->setObjectName("openPlaytests");
    bar->addTrailing(playtests);
    bar->addTrailing(importer->projectAction());
    bar->addTrailing(presetActions_->exportAction());
    addToolBar(bar);
    connect(bar, &PlayBar::released, preview_, qOverload<>(&QWidget::setFocus));

    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({importer->projectAction(), importer->fileAction()});
    file->addSeparator();
    file->addAction(tr("&Import runs…"), this, [this, importer, database = workspace.database()] {
        importRuns(this, database, [importer] { emit importer->runsImported(); });
    });
    file->addAction(tr("&Export runs…"), this,
                    [this, database = workspace.database()] { exportRuns(this, database); });
    file->addAction(tr("Save &report…"), &results_->compareTab(), &CompareTab::saveReport);
    file->addSeparator();
    file->addAction(tr("Show the &workspace folder"), this, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(settings_.fileName()).path()));
    });
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);

    CalibrateDialog::offerIn(*botActions_->menu(), workspace.database(), desk_, bots_, this);
    for (QMenu* menu : {editors_->editMenu(), presetActions_->menu(), botActions_->menu(), bar->menu()})
        menuBar()->addMenu(menu);
    menuBar()->addMenu(timelineBar_->menu());
}

void MainWindow::connectEditing() {
    feedHazard(*forecast_, desk_, bots_, editors_->gameInspector());
    connect(timelineBar_, &TimelineBar::released, preview_, qOverload<>(&QWidget::setFocus));
    connect(editors_, &EditorTabs::released, preview_, qOverload<>(&QWidget::setFocus));
    connect(&desk_, &PresetDesk::edited, this, [this] { player_->retune(desk_.current().edited()); });
    connect(&desk_, &PresetDesk::selected, this, [this] { player_->load(desk_.current().edited()); });
    for (const auto signal : {&PresetDesk::edited, &PresetDesk::selected}) {
        connect(&bots_, signal, this, [this] { player_->retuneBot(botOf(bots_.current())); });
        for (const PresetDesk* desk : {&desk_, &bots_})
            connect(desk, signal, this, &MainWindow::showCurrentPreset);
    }
}

void MainWindow::connectResults() {
    connect(&*player_, &PlayController::runFinished, &store_, &RunStore::record);
    connect(&*player_, &PlayController::runFinished, results_, [this](const PlayedRun& run) {
        // Whoever has just crashed wants to see that run, unless they are following a batch.
        if (run.series->player == kHumanPlayer && run.record.result.died && !batchBar_->isBusy())
            results_->showPlayer(run.series->player);
    });
    connect(batchBar_, &BatchBar::busyChanged, forecast_, &ForecastPanel::setYielding);
    connect(batchBar_, &BatchBar::stored, &store_, &RunStore::changed);
    connect(results_, &ResultsPanel::runChosen, replayBar_, &ReplayBar::open);
    connect(presets_, &PresetPanel::ticksChanged, this, &MainWindow::showCurrentPreset);
    connect(&desk_, &PresetDesk::renamed, this, [this](const std::string& from, const std::string& to) {
        store_.renamePreset(desk_.current().edited().game->info().id, from, to);
    });
    connect(presetActions_, &PresetActions::comparisonWanted, results_, &ResultsPanel::showRevisions);
    connect(presetActions_, &PresetActions::batchWanted, this, [this](const std::vector<Preset>& revisions) {
        if (runBatch(revisions))
            results_->showRevisions(revisions);
    });
    connect(&results_->compareTab(), &CompareTab::overviewShown, this, [this](const Overview& overview) {
        presets_->showRunCounts(overview.runsByPreset());
        player_->setBestScores(overview.bestScoreByPreset);
    });
}

void MainWindow::connectNotices() {
    QStringList problems;
    for (const auto* list : {&desk_.problems(), &bots_.problems(), &std::as_const(openingWarnings_)})
        for (const std::string& problem : *list)
            problems << asSentence(problem);
    if (!problems.isEmpty())
        notices_->report("presets", problems.join(u'\n'));

    for (const PresetDesk* desk : {&desk_, &bots_}) {
        connect(desk, &PresetDesk::draftsKept, notices_, [this] { notices_->withdraw("drafts"); });
        connect(desk, &PresetDesk::draftsFailed, notices_, [this](const QString& cause) {
            notices_->report("drafts", tr("Unsaved edits will not outlive this window. %1.").arg(cause));
        });
    }
    connect(results_, &ResultsPanel::runChosen, notices_, [this] { notices_->withdraw("replay"); });
    connect(replayBar_, &ReplayBar::refused, notices_,
            [this](const QString& reason) { notices_->report("replay", reason); });
    connect(batchBar_, &BatchBar::failed, notices_, [this](const QString& cause) {
        notices_->report("database", tr("The batch has stopped. %1.").arg(cause));
    });
    connect(&store_, &RunStore::changed, notices_, [this] { notices_->withdraw("database"); });
    connect(&store_, &RunStore::accessFailed, notices_, [this](const QString& cause) {
        notices_->report("database", tr("Recorded runs cannot be shown. %1.").arg(cause));
    });
    connect(&store_, &RunStore::recordingFailed, notices_, [this](const QString& cause, int waiting) {
        notices_->report("database",
                         tr("Runs are not being saved. %1. Play goes on, and the %2 so far will be saved "
                            "if that is put right while this window is open.")
                             .arg(cause, toQt(counted(waiting, "run"))));
    });
}

void MainWindow::showCurrentPreset() {
    const Document& document = desk_.current();
    setWindowTitle(toQt(document.name()) + (document.isModified() ? QStringLiteral(" •") : QString()));
    results_->showPresets(document.edited(), presets_->ticked(), botsOn(bots_));
}

PlayView& MainWindow::playView() {
    return playMode_->view();
}

void MainWindow::watchBot() {
    player_->watch(botOf(bots_.current()));
}

bool MainWindow::runBatch(const std::vector<Preset>& presets) {
    if (presets.empty() || batchBar_->isBusy()) {
        prompts::tell(this, presets.empty() ? tr("Tick the presets that the batch should play first.")
                                            : tr("A batch is running already."));
        return false;
    }
    std::vector<Bot> bots = botsOn(bots_);
    bots.emplace_back(); // idle
    BatchDialog dialog(presets, bots, botOf(bots_.current()), settings_, this);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    batchBar_->start(dialog.requests());
    results_->showPlayer(dialog.requests().front().bot.name);
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    player_->stop();
    settings_.setValue("bots/current", toQt(bots_.current().name()));
    settings_.setValue("layout/window", saveGeometry());
    for (const QSplitter* splitter : splitters_)
        settings_.setValue("layout/" + splitter->objectName(), splitter->saveState());
    QMainWindow::closeEvent(event);
}

} // namespace feelbench
