#pragma once

#include "telemetry/Series.h"

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <thread>

namespace feelbench {

/// Stores runs on a thread of its own, so that play never waits for the disk.
///
/// If the database cannot be written, the runs stay queued and it keeps trying.
class Recorder {
public:
    /// Both are called on the recorder's thread.
    struct Listener {
        std::function<void()> stored;
        std::function<void(const std::string& cause, std::size_t waitingRuns)> failed;
    };

    Recorder(std::filesystem::path file, Listener listener);

    /// Makes a last attempt to store what is queued.
    ~Recorder() = default;

    void record(PlayedRun run);

    struct Backlog {
        std::vector<PlayedRun> runs;
        std::string cause;
    };

    /// Waits until every run has been tried, and gives those that could not be stored.
    Backlog backlog();

private:
    void work(const std::stop_token& stop);
    std::string tryToStore(std::span<const PlayedRun> runs);

    std::filesystem::path file_;
    Listener listener_;
    std::mutex mutex_;
    std::condition_variable_any queueChanged_;
    std::vector<PlayedRun> queue_; ///< A run leaves it only once it is stored.
    std::size_t refused_ = 0;      ///< How many of them the last attempt failed to store.
    std::string failure_;
    std::jthread thread_;
};

} // namespace feelbench
