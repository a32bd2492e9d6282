#pragma once

#include <QToolBar>

class QMenu;

namespace feelbench {

class PlayController;
class DocumentManager;

/// Play, watch, pause, restart and the seed, as a tool bar and as a menu.
class PlayBar : public QToolBar {
    Q_OBJECT

public:
    PlayBar(PlayController& player, DocumentManager& bots, bool canPlay);

    QMenu* menu() const { return menu_; }

    /// Adds an action at the far end.
    void addTrailing(QAction* action);

signals:
    /// The keyboard can go back to the game.
    void released();

protected:
    void actionEvent(QActionEvent* event) override;

private:
    QAction* addWatchMenu(PlayController& player, DocumentManager& bots);
    void addSeed(PlayController& player);
    void orderTabs();

    QMenu* menu_;
    bool hasSpacer_ = false;
};

} // namespace feelbench
