#include "app/gui/storage/RunStore.h"

#include "app/gui/storage/ChangeWatch.h"
#include "telemetry/RunWriter.h"
#include "widgets/Convert.h"

#include <sqlite3.h>

namespace feelbench {

RunStore::RunStore(const std::filesystem::path& file)
    : file_(file), recorder_(file, {[this] {
                                        emit recorded();
                                        emit changed();
                                    },
                                    [this](const std::string& cause, std::size_t waiting) {
                                        emit recordingFailed(toQt(cause), static_cast<int>(waiting));
                                    }}) {
    for (QThreadPool& lane : lanes_)
        lane.setMaxThreadCount(1);

    auto* watch = new ChangeWatch(file, this);
    watch->catchUp();
    connect(watch, &ChangeWatch::changed, this, &RunStore::changed);
    connect(this, &RunStore::changed, watch, &ChangeWatch::catchUp); // so that no change is told twice
    connect(this, &RunStore::recordingFailed, watch, &ChangeWatch::catchUp); // undoing it touched the file
}

RunStore::~RunStore() {
    isClosing_ = true;
    for (QThreadPool& lane : lanes_)
        lane.waitForDone();
}

void RunStore::renamePreset(const std::string& game, const std::string& from, const std::string& to) {
    threadOf(Lane::Main).start([this, game, from, to] {
        use(
            Database::Access::Write,
            [&](Database& database) {
                renamePresetInRuns(database, game, from, to);
                emit changed();
            },
            &RunStore::accessFailed);
    });
}

void RunStore::deleteRuns(std::vector<std::int64_t> ids) {
    threadOf(Lane::Main).start([this, doomed = std::move(ids)]() mutable {
        use(
            Database::Access::Write,
            [&](Database& database) {
                eraseRuns(database, std::move(doomed));
                emit changed();
            },
            &RunStore::deletingFailed);
    });
}

void RunStore::use(Database::Access access, const std::function<void(Database&)>& work,
                   void (RunStore::*failed)(const QString&)) {
    // Closing gives up questions, but finishes changes.
    const bool isQuestion = access == Database::Access::Read;
    if (std::error_code ignored; (isQuestion && isClosing_) || !std::filesystem::exists(file_, ignored))
        return;
    try {
        Database database(file_, access);
        constexpr int kStepsBetweenLooks = 10'000;
        if (isQuestion)
            sqlite3_progress_handler(
                database.sql().getHandle(), kStepsBetweenLooks,
                [](void* store) { return static_cast<int>(static_cast<RunStore*>(store)->isClosing_); },
                this);
        work(database);
    } catch (const std::exception& error) {
        emit(this->*failed)(toQt(error.what()));
    }
}

} // namespace feelbench
