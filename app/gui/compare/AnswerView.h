#pragma once

#include "app/core/Overview.h"

#include <QScrollArea>

class QLabel;

namespace feelbench {

class ChartGrid;
class Legend;

/// The verdict on a comparison, and then the charts and tables that back it.
class AnswerView : public QScrollArea {
    Q_OBJECT

public:
    AnswerView();

    /// Of several verdicts, that on the preset `focus` leads.
    void showOverview(const Overview& overview, const std::string& focus);

signals:
    void picked(feelbench::RunChart chart, const feelbench::chart::Pick& pick);

private:
    /// What stands under the charts.
    struct Details {
        std::vector<std::string> verdicts;
        TextTable summary;
        std::vector<std::string> smallPrint;
        TextTable differences;
    };

    void showDetails();

    Details shownDetails_;
    std::vector<RunChart> shownCharts_;
    QLabel* verdict_;
    Legend* legend_;
    ChartGrid* charts_;
    QLabel* details_;
};

} // namespace feelbench
