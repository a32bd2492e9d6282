#include "app/gui/shell/WindowLayout.h"

#include "app/gui/forecast/ForecastPanel.h"
#include "app/gui/presets/EditorTabs.h"
#include "app/gui/presets/PresetPanel.h"
#include "app/gui/preview/PlayBar.h"
#include "app/gui/preview/ReplayBar.h"
#include "app/gui/results/ResultsPanel.h"
#include "app/gui/rewind/TimelineBar.h"
#include "app/gui/shell/Guide.h"
#include "app/gui/storage/DiskBar.h"
#include "widgets/NoticeBar.h"
#include "widgets/inspector/Inspector.h"
#include "widgets/preview/Preview.h"

#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QVBoxLayout>

namespace feelbench {
namespace {

constexpr QSize kUsualSize(1440, 900);
constexpr QSize kRoomForFrame(8, 36);

constexpr auto kGeometry = "layout/window";
constexpr auto kResultsTab = "layout/resultsTab";
constexpr auto kEditorTab = "layout/editorTab";
constexpr auto kFoldedOfGames = "layout/foldedOfGames";
constexpr auto kFoldedOfBots = "layout/foldedOfBots";

QWidget* stack(std::initializer_list<QWidget*> parts, const QWidget* stretching) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : parts)
        layout->addWidget(part, part == stretching ? 1 : 0);
    return column;
}

QString keyOf(const QSplitter& splitter) {
    return "layout/" + splitter.objectName();
}

} // namespace

WindowLayout::WindowLayout(QMainWindow& window, const Panels& panels) : window_(window), panels_(panels) {
    // From the outside in: Qt styles a panel's every widget anew each time that it or an ancestor is placed.
    QSplitter* whole = split("allAndInspector", true, 0, 384);
    QSplitter* left = split("gameAndResults", false, 0, 262);
    QSplitter* top = split("presetsAndGame", true, 1, 200);
    window.addToolBar(panels.playBar);
    window.setCentralWidget(stack({panels.notices, panels.diskBar, panels.guide, whole}, whole));
    whole->addWidget(left);
    whole->addWidget(panels.editors);
    left->addWidget(top);
    left->addWidget(panels.results);
    top->addWidget(stack({panels.presets, panels.forecast}, panels.presets));
    top->addWidget(stack({panels.preview, panels.replayBar, panels.timeline}, panels.preview));
    takeUsualSizes();
}

QSplitter* WindowLayout::split(const char* name, bool sideBySide, int stretching, int usualSize) {
    auto* splitter = new QSplitter(sideBySide ? Qt::Horizontal : Qt::Vertical);
    splitter->setObjectName(name);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splits_.push_back({splitter, stretching, usualSize});
    return splitter;
}

void WindowLayout::setHasPreview(bool hasPreview) {
    splits_[2].splitter->widget(1)->setVisible(hasPreview);
    // Without it, the presets stand beside the results, which take its room.
    QSplitter& gameAndResults = *splits_[1].splitter;
    if ((gameAndResults.orientation() == Qt::Vertical) == hasPreview)
        return;
    gameAndResults.setOrientation(hasPreview ? Qt::Vertical : Qt::Horizontal);
    gameAndResults.setStretchFactor(0, hasPreview ? 1 : 0);
    gameAndResults.setStretchFactor(1, hasPreview ? 0 : 1);
    const int usual = splits_[hasPreview ? 1 : 2].usualSize;
    gameAndResults.setSizes(hasPreview ? QList{4 * usual, usual} : QList{usual, 4 * usual});
}

QWidget& WindowLayout::aboveResults() const {
    return *splits_.back().splitter;
}

void WindowLayout::takeUsualSizes() {
    window_.resize(kUsualSize.boundedTo(window_.screen()->availableSize() - kRoomForFrame));
    for (const auto& [splitter, stretching, usualSize] : splits_) {
        QList<int> sizes(2, usualSize);
        sizes[stretching] = 4 * usualSize; // any size will do, as it stretches
        splitter->setStretchFactor(stretching, 1);
        splitter->setSizes(sizes);
    }
}

void WindowLayout::restore(const QSettings& settings) {
    window_.restoreGeometry(settings.value(kGeometry).toByteArray());
    for (const Split& split : splits_)
        split.splitter->restoreState(settings.value(keyOf(*split.splitter)).toByteArray());
    panels_.results->setCurrentIndex(settings.value(kResultsTab).toInt());
    panels_.editors->setCurrentIndex(settings.value(kEditorTab).toInt());
    panels_.editors->gameInspector().setFolded(settings.value(kFoldedOfGames).toStringList());
    panels_.editors->botInspector().setFolded(settings.value(kFoldedOfBots).toStringList());
}

void WindowLayout::save(QSettings& settings) const {
    settings.setValue(kGeometry, window_.saveGeometry());
    for (const Split& split : splits_)
        settings.setValue(keyOf(*split.splitter), split.splitter->saveState());
    settings.setValue(kResultsTab, panels_.results->currentIndex());
    settings.setValue(kEditorTab, panels_.editors->currentIndex());
    settings.setValue(kFoldedOfGames, panels_.editors->gameInspector().folded());
    settings.setValue(kFoldedOfBots, panels_.editors->botInspector().folded());
}

void WindowLayout::reset() {
    window_.showNormal();
    panels_.results->enlargeAction()->setChecked(false);
    panels_.results->setCurrentIndex(0);
    panels_.editors->setCurrentIndex(0);
    panels_.editors->gameInspector().setFolded({});
    panels_.editors->botInspector().setFolded({});
    takeUsualSizes();
}

} // namespace feelbench
