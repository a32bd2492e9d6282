#pragma once

#include "simcore/run/Simulation.h"

#include <QWidget>

class QLabel;
class QMenu;
class QSpinBox;
class QToolButton;

namespace feelbench {

class PlayController;
class DocumentManager;
class Timeline;
class WhatIfTools;

/// The timeline under the game, with the rewind and what-if tools as buttons and as a menu.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    TimelineBar(PlayController& player, DocumentManager& documents);

    QMenu* menu() const { return menu_; }

signals:
    /// The keyboard can go back to the game.
    void released();

private:
    QAction* addCommand(const QString& text, const char* name, const QKeySequence& key, const QString& help,
                        const std::function<void(bool)>& command);
    QToolButton* addSeeking();
    QToolButton* addLoop();
    QToolButton* addFlip(DocumentManager& documents);
    QToolButton* addHold();
    QSpinBox* addStartAt();
    void showTime();

    PlayController& player_;
    WhatIfTools* tools_;
    QMenu* menu_;
    Timeline* timeline_;
    QLabel* clock_;
};

} // namespace feelbench
