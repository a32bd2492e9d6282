#pragma once

#include "app/core/Overview.h"
#include "simcore/players/Bot.h"

#include <QTabWidget>
#include <QTimer>

class QComboBox;

namespace feelbench {

class ChartRow;
class RunStore;
class RunsTab;

/// The charts and the table of recorded runs, kept up to date in the background.
class ResultsPanel : public QTabWidget {
    Q_OBJECT

public:
    /// `status` goes beside the tabs.
    ResultsPanel(RunStore& store, QWidget* status);

    void showPresets(const Game& game, std::vector<OverviewRequest::Shown> presets,
                     const std::vector<Bot>& bots);

    /// Charts show one player at a time, so that people and bots are never pooled by accident.
    void showPlayer(const std::string& player);

signals:
    void runChosen(qint64 id);
    void overviewShown(const feelbench::Overview& overview);

private:
    void refreshSoon();
    void refresh();
    void show(const Overview& overview);

    RunStore& store_;
    ChartRow* charts_;
    RunsTab* runs_;
    QComboBox* players_;
    OverviewRequest request_;
    QTimer refreshTimer_;
    bool asking_ = false;
};

} // namespace feelbench
