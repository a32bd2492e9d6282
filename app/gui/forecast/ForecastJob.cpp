#include "app/gui/forecast/ForecastJob.h"

#include "widgets/Convert.h"

#include <QThread>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace feelbench {
namespace {

/// Threads that it starts inherit this. On Linux, Qt's only lower priority is idle, at which any other busy
/// program would hold back the first estimate for seconds.
void lowerThisThread() {
#ifdef Q_OS_LINUX
    constexpr int kNiceness = 10;
    setpriority(PRIO_PROCESS, gettid(), kNiceness);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace

ForecastJob::ForecastJob() {
    worker_.setMaxThreadCount(1);
}

ForecastJob::~ForecastJob() {
    cancel();
    worker_.waitForDone();
}

void ForecastJob::start(forecast::Request request) {
    if (awaitsFirstEstimate_) {
        next_ = std::move(request);
        return;
    }
    cancel();
    awaitsFirstEstimate_ = true;
    stop_ = {};
    worker_.start([this, request = std::move(request), stop = stop_.get_token()] { work(request, stop); });
}

void ForecastJob::cancel() {
    stop_.request_stop();
    worker_.clear();
    awaitsFirstEstimate_ = false;
    next_.reset();
}

void ForecastJob::hear(const forecast::Forecast& news) {
    awaitsFirstEstimate_ = false;
    if (next_) {
        start(*next_);
        emit glimpsed(news);
    } else {
        emit refined(news);
    }
}

void ForecastJob::fail(const QString& cause) {
    awaitsFirstEstimate_ = false;
    if (next_)
        start(*next_);
    else
        emit failed(cause);
}

void ForecastJob::work(const forecast::Request& request, const std::stop_token& stop) {
    // The stop is checked on the GUI thread, where it is requested, so that no stale news slips through.
    const auto post = [&](auto receiver, const auto& news) {
        QMetaObject::invokeMethod(this, [this, stop, receiver, news] {
            if (!stop.stop_requested())
                (this->*receiver)(news);
        });
    };
    lowerThisThread();
    try {
        forecaster_.refine(
            request, [&](const forecast::Forecast& latest) { post(&ForecastJob::hear, latest); }, stop);
    } catch (const std::exception& error) {
        post(&ForecastJob::fail, toQt(error.what()));
    }
}

} // namespace feelbench
