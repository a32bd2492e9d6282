#include "app/gui/MainWindow.h"

#include "app/gui/PlayBar.h"
#include "app/gui/PresetActions.h"
#include "app/gui/PresetPanel.h"
#include "app/gui/ResultsPanel.h"
#include "presets/Files.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Text.h"
#include "widgets/Convert.h"
#include "widgets/NoticeBar.h"
#include "widgets/inspector/Inspector.h"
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

} // namespace

MainWindow::MainWindow(const Workspace& workspace, GameList games, const std::string& preset)
    : settings_(toQt(textOf(workspace.windowSettings())), QSettings::IniFormat), desk_(workspace, games),
      store_(workspace.database()) {
    selectFirstPreset(workspace, games, preset);
    notices_ = new NoticeBar;
    preview_ = new Preview;
    inspector_ = new Inspector;
    results_ = new ResultsPanel(store_);
    presetActions_ = new PresetActions(desk_, settings_, this);
    presets_ = new PresetPanel(desk_, *presetActions_, settings_);
    player_.emplace(*preview_, desk_.current().edited(), this);

    placePanels();
    addMenus();
    connectEditing();
    connectResults();
    connectNotices();
    showCurrentPreset();
    preview_->setFocus();
}

MainWindow::~MainWindow() {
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
    QSplitter* top = split("presetsAndGame", Qt::Horizontal, {presets_, preview_}, 1, 190);
    QSplitter* left = split("gameAndResults", Qt::Vertical, {top, results_}, 0, 262);
    QSplitter* whole = split("allAndInspector", Qt::Horizontal, {left, inspector_}, 0, 384);
    splitters_ = {top, left, whole};

    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(notices_);
    layout->addWidget(whole, 1);
    setCentralWidget(centre);

    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(20, 50)));
    restoreGeometry(settings_.value("layout/window").toByteArray());
    for (QSplitter* splitter : splitters_)
        splitter->restoreState(settings_.value("layout/" + splitter->objectName()).toByteArray());
}

void MainWindow::addMenus() {
    auto* bar = new PlayBar(*player_, preview_->canDraw());
    bar->addTrailing(presetActions_->exportAction());
    addToolBar(bar);
    connect(bar, &PlayBar::released, preview_, qOverload<>(&QWidget::setFocus));

    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("Show the &workspace folder"), this, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(settings_.fileName()).path()));
    });
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = desk_.histories().createUndoAction(this, tr("&Undo"));
    QAction* redo = desk_.histories().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    edit->addActions({undo, redo});
    edit->addAction(tr("&Find a parameter"), QKeySequence::Find, inspector_, &Inspector::focusSearch);

    menuBar()->addMenu(presetActions_->menu());
    menuBar()->addMenu(bar->menu());
}

void MainWindow::connectEditing() {
    connect(inspector_, &Inspector::proposed, this, [this](std::size_t index, double value) {
        try {
            desk_.current().setValue(index, value);
        } catch (const InputError& error) {
            inspector_->refuse(index, asSentence(error.what()));
        }
    });
    connect(inspector_, &Inspector::finished, this, [this] { desk_.current().finishStep(); });
    connect(inspector_, &Inspector::released, preview_, qOverload<>(&QWidget::setFocus));

    connect(&desk_, &PresetDesk::edited, this, [this] {
        player_->retune(desk_.current().edited());
        showCurrentPreset();
    });
    connect(&desk_, &PresetDesk::selected, this, [this] {
        player_->load(desk_.current().edited());
        showCurrentPreset();
    });
}

void MainWindow::connectResults() {
    connect(&*player_, &PlayController::runFinished, &store_, &RunStore::record);
    connect(presets_, &PresetPanel::ticksChanged, this, &MainWindow::showCurrentPreset);
    connect(&desk_, &PresetDesk::renamed, this, [this](const std::string& from, const std::string& to) {
        store_.renamePreset(desk_.current().edited().game->info().id, from, to);
    });
    connect(results_, &ResultsPanel::overviewShown, this, [this](const Overview& overview) {
        presets_->showRunCounts(overview.runsByPreset);
        player_->setBestScores(overview.bestScoreByPreset);
    });
}

void MainWindow::connectNotices() {
    QStringList problems;
    for (const auto* list : {&desk_.problems(), &std::as_const(openingWarnings_)})
        for (const std::string& problem : *list)
            problems << asSentence(problem);
    if (!problems.isEmpty())
        notices_->report("presets", problems.join(u'\n'));

    connect(&desk_, &PresetDesk::draftsKept, notices_, [this] { notices_->withdraw("drafts"); });
    connect(&desk_, &PresetDesk::draftsFailed, notices_, [this](const QString& cause) {
        notices_->report("drafts", tr("Unsaved edits will not outlive this window. %1.").arg(cause));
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
    inspector_->showValues(document.edited().values, document.saved().values);
    results_->showPresets(*document.edited().game, presets_->ticked());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    player_->stop();
    settings_.setValue("layout/window", saveGeometry());
    for (const QSplitter* splitter : splitters_)
        settings_.setValue("layout/" + splitter->objectName(), splitter->saveState());
    QMainWindow::closeEvent(event);
}

} // namespace feelbench
