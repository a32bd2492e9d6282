#pragma once

#include "app/core/batch/Simulate.h"

#include <QObject>
#include <QThread>

namespace feelbench {

/// Plays batches in the background, below the preview's priority. Destroying it cancels it.
class BatchJob : public QObject {
    Q_OBJECT

public:
    /// They must all have the same number of runs.
    explicit BatchJob(std::vector<BatchRequest> requests);
    ~BatchJob() override;

    void start() { thread_->start(QThread::IdlePriority); }

    /// The runs that have finished are kept.
    void cancel() { stop_.request_stop(); }

signals:
    /// `secondsLeft` is negative until there is an estimate.
    void progressed(qint64 done, qint64 total, double secondsLeft);
    void stored();
    void failed(const QString& cause);
    void finished();

private:
    void work();

    std::vector<BatchRequest> requests_;
    std::stop_source stop_;
    std::unique_ptr<QThread> thread_;
};

} // namespace feelbench
