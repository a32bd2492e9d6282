#pragma once

#include "simcore/params/Values.h"
#include "widgets/inspector/MeasuredRuns.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace feelbench {

class StepChart;

/// A step table's chart, with the choice of multiplier, buttons that add and remove steps, and a line that
/// says whose hazard is drawn.
class StepEditor : public QWidget {
    Q_OBJECT

public:
    StepEditor(const Schema& schema, const StepTable& table);

    void showValues(const Values& values);
    void showRuns(const MeasuredRuns& runs);

signals:
    /// As the Inspector's.
    void proposed(std::size_t index, double value);
    void proposedTogether(const feelbench::Values& values, const QString& description);
    void finished();

private:
    void addAt(double start);
    void addAfterTheLast();
    void remove(int step);
    void showHazard();

    const StepTable& table_;
    StepChart* chart_;
    QToolButton* add_;
    QToolButton* remove_;
    QLabel* caption_;
    MeasuredRuns runs_;
};

} // namespace feelbench
