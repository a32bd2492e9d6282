#pragma once

#include "balance/playtest/Findings.h"

#include <QWidget>

class QPlainTextEdit;

namespace feelbench {
class ChartPanel;
class Legend;
} // namespace feelbench

namespace feelbench::playtest {

/// A playtest's findings in words and charts, and its comments.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    ResultsView();

    void showResults(const Evidence& evidence, const Findings& findings);

private:
    QPlainTextEdit* findings_;
    Legend* legend_;
    ChartPanel* preference_;
    ChartPanel* ratings_;
    ChartPanel* survival_;
    QPlainTextEdit* comments_;
};

} // namespace feelbench::playtest
