#include "app/gui/sql/SqlJob.h"

#include "app/core/sql/ReadOnlyQuery.h"
#include "widgets/Convert.h"

#include <utility>

namespace feelbench {

SqlJob::~SqlJob() {
    cancel();
    if (thread_)
        thread_->wait();
}

void SqlJob::start(Work work) {
    if (isBusy())
        return;
    stop_ = std::stop_source();
    thread_.reset(QThread::create(
        [this, work = std::move(work), stop = stop_.get_token()] { delivery_ = attempt(work, stop); }));
    connect(thread_.get(), &QThread::finished, this, &SqlJob::finish);
    thread_->start(QThread::LowPriority);
    emit busyChanged();
}

SqlJob::Delivery SqlJob::attempt(const Work& work, const std::stop_token& stop) {
    try {
        return work(stop);
    } catch (const QueryCancelled&) {
        return [this] { emit cancelled(); };
    } catch (const std::exception& error) {
        return [this, cause = asSentence(error.what())] { emit failed(cause); };
    }
}

void SqlJob::finish() {
    thread_->wait();
    thread_.reset();
    std::exchange(delivery_, {})();
    emit busyChanged();
}

} // namespace feelbench
