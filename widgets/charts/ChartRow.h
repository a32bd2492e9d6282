#pragma once

#include "balance/report/Chart.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace feelbench {

class ChartPanel;

/// Charts side by side, under the one legend that they share.
class ChartRow : public QWidget {
    Q_OBJECT

public:
    explicit ChartRow(QWidget* parent = nullptr);

    /// `remark` follows the legend.
    void showCharts(const std::vector<chart::Chart>& charts, const std::vector<chart::Pen>& legend,
                    const QString& remark);

private:
    QLabel* legend_;
    QHBoxLayout* row_;
    std::vector<ChartPanel*> panels_;
};

} // namespace feelbench
