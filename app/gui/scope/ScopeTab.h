#pragma once

#include "simcore/run/TraceCache.h"

#include <QTimer>
#include <QWidget>

namespace feelbench {

class PlayController;
class DocumentManager;
class TraceView;

/// The feel scope: traces of the run on the timeline, beside the preset's figures. Hidden, it does no work.
class ScopeTab : public QWidget {
    Q_OBJECT

public:
    ScopeTab(PlayController& player, DocumentManager& documents);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void schedule();
    void refresh();
    void scrollToCursor();
    void seek(GameTime time);
    void zoom(double factor);

    PlayController& player_;
    TraceView* view_;
    TraceCache traces_;
    const GameDescription* game_ = nullptr;
    bool courseChanged_ = false;
    GameTime from_{};
    GameTime span_ = std::chrono::seconds(10);
    std::optional<GameTime> draggedTo_; ///< Where a drag in the scope left the cursor.
    QTimer refreshTimer_;
};

} // namespace feelbench
