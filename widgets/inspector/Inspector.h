#pragma once

#include "simcore/params/Values.h"
#include "widgets/inspector/MeasuredRuns.h"
#include "widgets/inspector/Reach.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QScrollArea;
class QToolButton;

namespace feelbench {

class ParamRow;
class StepEditor;

/// An editor for every parameter of a schema, made from the declarations alone.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(QWidget* parent = nullptr);

    /// Values that differ from `saved` are marked as changed.
    void showValues(const Values& values, const Values& saved);

    /// One for each parameter, or none for a preset that came from no Unity project.
    void showReach(std::span<const Reach> reach, bool locked);

    /// The runs whose hazard is drawn behind step charts.
    void showRuns(const MeasuredRuns& runs);

    /// Says why a proposed value was not taken.
    void refuse(std::size_t index, const QString& reason);

    void focusSearch();
    void focusFirstSlider();

    /// The groups that are folded, of any schema that it has shown. Each is known by its first parameter's
    /// key.
    const QStringList& folded() const { return folded_; }
    void setFolded(const QStringList& groups);

signals:
    void proposed(std::size_t index, double value);
    /// Several values at once, as one undo step.
    void proposedTogether(const feelbench::Values& values, const QString& description);
    void unlockAsked(bool unlocked);
    void finished(); ///< See Editor.
    void released();

private:
    struct Group {
        QString key;
        QString name;
        QPushButton* header;
        std::vector<ParamRow*> rows;
        StepEditor* steps = nullptr;
    };

    QWidget* makeReachKey();
    void build(const Schema& schema);
    void addGroup(const Param& first, QLayout& list);
    void addStepEditor(const StepTable& table, QLayout& list);
    void filter();
    void explain(const ParamRow& row);

    const Schema* schema_ = nullptr;
    std::vector<ParamRow*> rows_;
    std::vector<Group> groups_;
    QStringList folded_;
    QLineEdit* search_;
    QToolButton* changedOnly_;
    QToolButton* reachingOnly_;
    QToolButton* unlock_;
    QWidget* reachKey_;
    QScrollArea* scroller_;
    QLabel* nothingFound_ = nullptr;
    QLabel* help_;
    QLabel* facts_;
};

} // namespace feelbench
