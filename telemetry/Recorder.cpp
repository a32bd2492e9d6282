#include "telemetry/Recorder.h"

#include "telemetry/Database.h"
#include "telemetry/RunWriter.h"

namespace feelbench {

Recorder::Recorder(std::filesystem::path file, Listener listener)
    : file_(std::move(file)), listener_(std::move(listener)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Recorder::record(PlayedRun run) {
    const std::scoped_lock lock(mutex_);
    queue_.push_back(std::move(run));
    queueChanged_.notify_all();
}

Recorder::Backlog Recorder::backlog() {
    std::unique_lock lock(mutex_);
    queueChanged_.wait(lock, [this] { return queue_.size() == refused_; });
    return {queue_, failure_};
}

void Recorder::work(const std::stop_token& stop) {
    constexpr std::chrono::seconds kRetryAfter(3);
    for (bool lastRound = false; !lastRound;) {
        std::unique_lock lock(mutex_);
        queueChanged_.wait_for(lock, stop, kRetryAfter, [this] { return queue_.size() > refused_; });
        lastRound = stop.stop_requested();
        const std::vector<PlayedRun> runs = queue_;
        if (runs.empty())
            continue;
        lock.unlock();
        const std::string failure = tryToStore(runs);

        lock.lock();
        failure_ = failure;
        refused_ = failure.empty() ? 0 : runs.size();
        if (failure.empty())
            queue_.erase(queue_.begin(), queue_.begin() + std::ssize(runs));
        queueChanged_.notify_all();
        lock.unlock();
        if (failure.empty())
            listener_.stored();
        else
            listener_.failed(failure, runs.size());
    }
}

/// Returns why it failed, or nothing.
std::string Recorder::tryToStore(std::span<const PlayedRun> runs) {
    try {
        // Opened each time, so that a file that has been repaired or replaced is picked up.
        std::error_code saidWhenOpening;
        std::filesystem::create_directories(file_.parent_path(), saidWhenOpening);
        Database database(file_, Database::Access::Write);
        storeRuns(database, runs);
        return {};
    } catch (const std::exception& error) {
        return error.what();
    }
}

} // namespace feelbench
