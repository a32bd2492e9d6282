#include "app/gui/presets/EditorTabs.h"

#include "app/gui/common/Fields.h"
#include "app/gui/presets/Bots.h"
#include "app/gui/presets/DocumentInspector.h"
#include "app/gui/presets/PresetActions.h"
#include "widgets/Actions.h"
#include "widgets/Layouts.h"

#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace feelbench {

EditorTabs::EditorTabs(DocumentManager& presets, PresetActions& presetActions, DocumentManager& bots,
                       PresetActions& botActions)
    : tabs_{{{&presets, &presetActions, new DocumentInspector(presets)},
             {&bots, &botActions, new DocumentInspector(bots)}}},
      botChooser_(named(new QComboBox, "botChooser", tr("Bot"))), editMenu_(new QMenu(tr("&Edit"), this)) {
    tabs_[0].inspector->setObjectName("gameInspector");
    addTab(tabs_[0].inspector, tr("Game"));
    addTab(makeBotPage(tabs_[1]), tr("Bot"));
    tabBar()->setFocusPolicy(Qt::TabFocus);
    tabBar()->setAccessibleName(tr("What to edit"));

    QAction* undo = histories_.createUndoAction(this, tr("&Undo"));
    QAction* redo = histories_.createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    editMenu_->addActions({undo, redo});
    editMenu_->addSeparator();
    editMenu_->addAction(tr("&Find a parameter"), QKeySequence::Find, this,
                         [this] { tabs_[currentIndex()].inspector->focusSearch(); });
    editMenu_->addAction(tr("&Switch between game and bot"), Qt::CTRL | Qt::Key_T, this,
                         [this] { setCurrentIndex(1 - currentIndex()); });

    for (const Tab& tab : tabs_) {
        connect(tab.inspector, &Inspector::released, this, &EditorTabs::released);
        connect(tab.documents, &DocumentManager::selected, this, &EditorTabs::activate);
    }
    connect(this, &QTabWidget::currentChanged, this, &EditorTabs::activate);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (!tabBar()->hasFocus())
            emit released();
    });
    activate();
}

QWidget* EditorTabs::makeBotPage(const Tab& tab) {
    botChooser_->setFocusPolicy(Qt::TabFocus);
    botChooser_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(botChooser_, &QComboBox::activated, tab.documents,
            [documents = tab.documents](int index) { documents->select(*documents->all()[index]); });
    connect(tab.documents, &DocumentManager::listChanged, this, &EditorTabs::listBots);
    listBots();

    QLayout* top = makeRow(
        {{botChooser_, 1}, buttonFor(tab.actions->saveAction()), buttonFor(tab.actions->revertAction())},
        {QMargins(12, 10, 8, 0), 6});
    return makePanel(makeColumn({top, {tab.inspector, 1}}, kNoGaps));
}

void EditorTabs::listBots() {
    const DocumentManager& bots = *tabs_[1].documents;
    botChooser_->clear();
    for (const auto& document : bots.all()) {
        botChooser_->addItem(shownBotName(document->name()) +
                             (document->isModified() ? QStringLiteral(" •") : QString()));
        if (document.get() == &bots.current())
            botChooser_->setCurrentIndex(botChooser_->count() - 1);
    }
}

void EditorTabs::activate() {
    const Tab& shown = tabs_[std::max(currentIndex(), 0)];
    for (const Tab& tab : tabs_)
        tab.actions->setShortcutsEnabled(&tab == &shown);
    histories_.addStack(&shown.documents->current().history());
    histories_.setActiveStack(&shown.documents->current().history());
}

} // namespace feelbench
