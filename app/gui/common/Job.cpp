#include "app/gui/common/Job.h"

#include "widgets/Convert.h"

#include <utility>

namespace feelbench {

void Job::Link::post(std::function<void()> news) {
    QMetaObject::invokeMethod(
        &job_,
        [&job = job_, piece = piece_, news = std::move(news)] {
            if (piece == job.piece_)
                news();
        },
        Qt::QueuedConnection);
}

bool Job::Link::isNewsDue() {
    // Any repaint composes the whole window, which a software renderer does on the cores that the job needs.
    constexpr std::chrono::milliseconds kBetweenNews(250);
    const auto now = std::chrono::steady_clock::now();
    auto due = nextNews_.load();
    return now >= due && nextNews_.compare_exchange_strong(due, now + kBetweenNews);
}

std::function<void(std::int64_t, std::int64_t)> Job::Link::progress() {
    return [this](std::int64_t done, std::int64_t total) {
        if (isNewsDue())
            post([&job = job_, done, total] { emit job.progressed(done, total); });
    };
}

Job::Job(QThread::Priority priority) {
    thread_.setMaxThreadCount(1);
    thread_.setThreadPriority(priority);
}

Job::~Job() {
    stop();
    thread_.waitForDone();
}

void Job::abandon() {
    forgetPiece();
    setBusy(false);
}

QString Job::problemWith(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const std::exception& error) {
        return asSentence(error.what());
    }
}

void Job::launch(Piece piece) {
    forgetPiece();
    stop_ = {};
    thread_.start([this, piece = std::move(piece), number = piece_, stop = stop_.get_token()] {
        Link link(*this, number, stop);
        link.post([this, deliver = piece(link)] {
            setBusy(false);
            deliver();
        });
    });
    setBusy(true);
}

void Job::forgetPiece() {
    stop();
    thread_.clear();
    ++piece_;
}

void Job::setBusy(bool busy) {
    if (std::exchange(busy_, busy) != busy)
        emit busyChanged(busy);
}

} // namespace feelbench
