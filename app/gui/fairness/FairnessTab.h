#pragma once

#include "app/core/fairness/Fairness.h"
#include "app/gui/common/Job.h"
#include "balance/report/RunsBehind.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QTreeWidget;

namespace feelbench {

/// Searches the deaths that the Compare tab is about for escapes, when asked to, in the background.
class FairnessTab : public QWidget {
    Q_OBJECT

public:
    FairnessTab(std::filesystem::path database, std::function<RunQuery()> query);

    /// Another game ends the search, and clears its results.
    void setGame(const GameDescription& game);

signals:
    void runsPicked(const feelbench::PickedRuns& runs);
    void escapeChosen(const QString& title, const feelbench::RunRecord& escape, const std::string& preset);

private:
    void startOrStop();
    void showResult(Fairness result);
    void showInstead(const QString& text);
    void offerChosenPreset();
    void listUnfair();
    void watchEscape();
    const PresetFairness* chosenPreset() const;

    std::filesystem::path database_;
    std::function<RunQuery()> query_;
    const GameDescription* game_ = nullptr;
    Fairness result_;

    QPushButton* search_;
    QSpinBox* limit_;
    QPushButton* list_;
    QComboBox* escapes_;
    QPushButton* watch_;
    QTreeWidget* table_;
    QLabel* notes_;
    Job job_{Job::Priority::Requested};
};

} // namespace feelbench
