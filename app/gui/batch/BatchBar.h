#pragma once

#include "app/core/batch/Simulate.h"
#include "app/gui/common/Job.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace feelbench {

/// Runs one batch at a time, and shows its progress while it lasts.
class BatchBar : public QWidget {
    Q_OBJECT

public:
    explicit BatchBar(std::filesystem::path database);

    bool isBusy() const { return job_.isBusy(); }

    /// They must all have the same number of runs.
    void start(std::vector<BatchRequest> requests);

signals:
    void busyChanged(bool busy);
    void stored();
    void failed(const QString& problem);

private:
    void showProgress(qint64 done, qint64 total, double secondsLeft);

    std::filesystem::path database_;
    QLabel* status_;
    QProgressBar* progress_;
    Job job_{Job::Priority::Bulk};
};

} // namespace feelbench
