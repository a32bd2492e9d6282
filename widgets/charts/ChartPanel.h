#pragma once

#include "balance/report/Chart.h"

#include <QWidget>

class QLabel;

namespace feelbench {

class Plot;

/// Draws one chart description under its title.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartPanel(QWidget* parent = nullptr);

    void showChart(chart::Chart chart);
    const chart::Chart& shown() const { return chart_; }

private:
    chart::Chart chart_;
    QLabel* title_;
    QLabel* whenEmpty_;
    Plot* plot_ = nullptr; ///< Made when there is first something to draw.
};

} // namespace feelbench
