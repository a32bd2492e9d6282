#pragma once

#include "app/core/Tune.h"

#include <QObject>
#include <QThread>

namespace feelbench {

/// Tunes in the background, below the preview's priority. Destroying it cancels it.
class TuneJob : public QObject {
    Q_OBJECT

public:
    /// Starts at once. Signals come on this thread, and none comes after the job is destroyed.
    explicit TuneJob(TuneRequest request);
    ~TuneJob() override;

    const TuneRequest& request() const { return request_; }
    void cancel() { stop_.request_stop(); }

signals:
    void progressed(const feelbench::TuneState& state);
    void finished(const feelbench::TuneState& state);
    void failed(const QString& cause);

private:
    void work();

    TuneRequest request_;
    std::stop_source stop_;
    std::unique_ptr<QThread> thread_;
};

} // namespace feelbench
