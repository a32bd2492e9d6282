#pragma once

#include "app/gui/Job.h"
#include "app/gui/compare/QuestionBar.h"
#include "balance/report/RunsBehind.h"

#include <QTimer>

namespace feelbench {

class AnswerView;
class RunStore;

/// Keeps the answer to the question bar's question up to date, in the background.
class CompareTab : public QWidget {
    Q_OBJECT

public:
    CompareTab(RunStore& store, QuestionBar::ColourOf colourOf);

    QuestionBar& questionBar() { return *bar_; }

    /// The preset that is being worked on.
    void setFocusPreset(std::string name);

    /// Asks where, and writes what is on show as an HTML report.
    void saveReport();
    void saveReportTo(const std::filesystem::path& file);

signals:
    void overviewShown(const feelbench::Overview& overview);
    void runsPicked(const feelbench::PickedRuns& runs);

private:
    void reconsider();
    void refreshSoon();
    void refresh();
    void show(const Overview& overview);

    RunStore& store_;
    QuestionBar* bar_;
    AnswerView* answer_;
    Question question_;
    CompareOptions options_;
    Metric metric_ = Metric::MedianSurvival;
    std::string focus_;
    std::shared_ptr<const Comparison> shown_;
    QTimer refreshTimer_;
    std::chrono::milliseconds lastWork_{0};
    bool asking_ = false;
    Job reporting_;
};

} // namespace feelbench
