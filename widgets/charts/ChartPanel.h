#pragma once

#include "balance/report/Chart.h"

#include <QWidget>

class QLabel;
class QMenu;
class QToolButton;

namespace feelbench {

class Plot;

/// One chart under its title, with a menu to export it.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartPanel(QWidget* parent = nullptr);

    void showChart(const chart::Chart& description);
    const chart::Chart& shown() const;

signals:
    void picked(const feelbench::chart::Pick& pick);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void fillMenu();
    void updateResetButton();

    QLabel* title_;
    QLabel* whenEmpty_;
    Plot* plot_;
    QMenu* menu_;
    QToolButton* menuButton_;
    QToolButton* resetButton_;
};

} // namespace feelbench
