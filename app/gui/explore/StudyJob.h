#pragma once

#include "app/core/Survey.h"
#include "app/core/Sweep.h"

#include <QThread>

#include <variant>

namespace feelbench {

using Study = std::variant<Sweep, Survey>;

/// A study as it was at one moment, which any thread may read.
using StudySnapshot = std::shared_ptr<const Study>;

/// Plays the rest of a study on a thread of its own, from its making until it is done or cancelled.
class StudyJob : public QObject {
    Q_OBJECT

public:
    explicit StudyJob(StudySnapshot start);
    ~StudyJob() override;

    void cancel() { stop_.request_stop(); }

signals:
    void progressed(qint64 done, qint64 total);
    void grew(const feelbench::StudySnapshot& study);

    /// `failure` is empty if it was done or cancelled.
    void finished(const QString& failure);

private:
    void work(Study study);

    /// Emits on this object's thread, so that no signal can come before its maker has connected.
    template <class Emit>
    void post(Emit&& emission) {
        QMetaObject::invokeMethod(this, std::forward<Emit>(emission), Qt::QueuedConnection);
    }

    std::stop_source stop_;
    std::unique_ptr<QThread> thread_;
};

} // namespace feelbench
