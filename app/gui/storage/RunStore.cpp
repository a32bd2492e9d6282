#include "app/gui/storage/RunStore.h"

#include "app/gui/storage/ChangeWatch.h"
#include "telemetry/RunWriter.h"

namespace feelbench {

RunStore::RunStore(std::filesystem::path file) : file_(std::move(file)) {
    auto* watch = new ChangeWatch(file_, this);
    watch->catchUp();
    connect(watch, &ChangeWatch::changed, this, &RunStore::changed);
    connect(this, &RunStore::changed, watch, &ChangeWatch::catchUp); // so that no change is told twice
    connect(this, &RunStore::recordingFailed, watch, &ChangeWatch::catchUp); // undoing it touched the file

    retry_.setSingleShot(true);
    retry_.setInterval(std::chrono::seconds(3));
    retry_.callOnTimeout(this, &RunStore::storeWaiting);
    followRenames(); // any that an earlier window left
}

RunStore::~RunStore() {
    for (Job& lane : lanes_)
        lane.stop();
    isStoring_ = false;
    if (!waiting_.empty())
        storeWaiting();
}

void RunStore::record(const PlayedRun& run) {
    waiting_.push_back(run);
    storeWaiting();
}

void RunStore::followRenames() {
    if (std::error_code ignored; std::filesystem::exists(file_, ignored) && hasPendingRenames(file_))
        storeWaiting();
}

void RunStore::storeWaiting() {
    hasMoreToStore_ = std::exchange(isStoring_, true);
    if (hasMoreToStore_)
        return;
    retry_.stop();
    const auto store = [this, runs = waiting_](Job::Link&) {
        // Opened each time, so that a file that has been repaired or replaced is picked up.
        std::error_code saidWhenOpening;
        std::filesystem::create_directories(file_.parent_path(), saidWhenOpening);
        Database database(file_, Database::Access::Write);
        storeRuns(database, runs);
        return std::ssize(runs);
    };
    changes_.enqueue(store, [this](const Attempt<std::ptrdiff_t>& stored) {
        waiting_.erase(waiting_.begin(), waiting_.begin() + stored.value.value_or(0));
        recordingProblem_ = stored.problem;
        isStoring_ = false;
        if (hasMoreToStore_)
            storeWaiting();
        else if (!stored.value)
            retry_.start();

        if (stored.value) {
            emit recorded();
            emit changed();
        } else {
            emit recordingFailed(stored.problem, static_cast<int>(waiting_.size()));
        }
    });
}

void RunStore::deleteRuns(std::vector<std::int64_t> ids) {
    const auto erase = [this, doomed = std::move(ids)](Job::Link&) {
        Database database(file_, Database::Access::Write);
        return eraseRuns(database, doomed);
    };
    changes_.enqueue(erase, [this](const Attempt<std::int64_t>& erased) {
        if (erased.value)
            emit changed();
        else
            emit deletingFailed(erased.problem);
    });
}

} // namespace feelbench
