#include "app/gui/tune/TuneJob.h"

#include "widgets/Convert.h"

#include <QDeadlineTimer>

namespace feelbench {

TuneJob::TuneJob(TuneRequest request)
    : request_(std::move(request)), thread_(QThread::create([this] { work(); })) {
    thread_->start(QThread::IdlePriority);
}

TuneJob::~TuneJob() {
    cancel();
    thread_->wait();
}

void TuneJob::work() {
    constexpr std::chrono::milliseconds kBetweenReports(100);
    QDeadlineTimer nextReport(0);
    const auto report = [&](const TuneState& state) {
        if (!nextReport.hasExpired())
            return;
        nextReport.setRemainingTime(kBetweenReports);
        QMetaObject::invokeMethod(this, [this, state] { emit progressed(state); });
    };
    try {
        QMetaObject::invokeMethod(
            this, [this, state = autoTune(request_, report, stop_.get_token())] { emit finished(state); });
    } catch (const std::exception& error) {
        QMetaObject::invokeMethod(this, [this, cause = asSentence(error.what())] { emit failed(cause); });
    }
}

} // namespace feelbench
