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
    queueChanged_.notify_one();
}

void Recorder::work(const std::stop_token& stop) {
    constexpr std::chrono::seconds kRetryAfter(3);
    std::vector<PlayedRun> unsaved;
    for (bool lastRound = false; !lastRound;) {
        {
            std::unique_lock lock(mutex_);
            queueChanged_.wait_for(lock, stop, kRetryAfter, [this] { return !queue_.empty(); });
            lastRound = stop.stop_requested();
            std::ranges::move(queue_, std::back_inserter(unsaved));
            queue_.clear();
        }
        if (!unsaved.empty() && tryToStore(unsaved))
            unsaved.clear();
    }
}

bool Recorder::tryToStore(std::span<const PlayedRun> runs) {
    try {
        // Opened each time, so that a file that has been repaired or replaced is picked up.
        std::error_code saidWhenOpening;
        std::filesystem::create_directories(file_.parent_path(), saidWhenOpening);
        Database database(file_, Database::Access::Write);
        storeRuns(database, runs);
    } catch (const std::exception& error) {
        listener_.failed(error.what(), runs.size());
        return false;
    }
    listener_.stored();
    return true;
}

} // namespace feelbench
