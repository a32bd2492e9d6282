#pragma once

#include <QTabWidget>
#include <QUndoGroup>

class QComboBox;
class QMenu;

namespace feelbench {

class Inspector;
class PresetActions;
class DocumentManager;

/// The inspectors of the game's preset and of the bot. Undo, search and the saving shortcuts act on the
/// one that is showing.
class EditorTabs : public QTabWidget {
    Q_OBJECT

public:
    EditorTabs(DocumentManager& presets, PresetActions& presetActions, DocumentManager& bots,
               PresetActions& botActions);

    Inspector& gameInspector() const { return *tabs_[0].inspector; }
    Inspector& botInspector() const { return *tabs_[1].inspector; }
    QMenu* editMenu() const { return editMenu_; }

signals:
    /// The keyboard can go back to the game.
    void released();

private:
    struct Tab {
        DocumentManager* documents;
        PresetActions* actions;
        Inspector* inspector;
    };

    QWidget* makeBotPage(const Tab& tab);
    void listBots();
    void activate();

    std::array<Tab, 2> tabs_;
    QUndoGroup histories_;
    QComboBox* botChooser_;
    QMenu* editMenu_;
};

} // namespace feelbench
