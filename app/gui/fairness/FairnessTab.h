#pragma once

#include "app/core/Fairness.h"
#include "balance/report/RunsBehind.h"

#include <QTimer>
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
    FairnessTab(std::filesystem::path database, std::function<Question()> question);

signals:
    void runsPicked(const feelbench::PickedRuns& runs);
    void escapeChosen(const QString& title, const feelbench::RunRecord& escape, const std::string& preset);

private:
    QLayout* makeBar();
    void startOrStop();
    void showResult(Fairness result);
    void offerChosenPreset();
    void listUnfair();
    void watchEscape();
    const PresetFairness* chosenPreset() const;

    std::filesystem::path database_;
    std::function<Question()> question_;
    std::optional<std::stop_source> job_;
    Fairness result_;
    QTimer progressTimer_;

    QPushButton* search_;
    QSpinBox* limit_;
    QPushButton* list_;
    QComboBox* escapes_;
    QPushButton* watch_;
    QTreeWidget* table_;
    QLabel* notes_;
};

} // namespace feelbench
