#include "app/gui/RunStore.h"

#include "telemetry/RunWriter.h"
#include "widgets/Convert.h"

namespace feelbench {

RunStore::RunStore(const std::filesystem::path& file)
    : file_(file), recorder_(file, {[this] { emit changed(); },
                                    [this](const std::string& cause, std::size_t waiting) {
                                        emit recordingFailed(toQt(cause), static_cast<int>(waiting));
                                    }}) {
    for (QThreadPool& lane : lanes_)
        lane.setMaxThreadCount(1);
}

RunStore::~RunStore() {
    threadOf(Lane::Scrolling).clear();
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
    if (std::error_code ignored; !std::filesystem::exists(file_, ignored))
        return;
    try {
        Database database(file_, access);
        work(database);
    } catch (const std::exception& error) {
        emit(this->*failed)(toQt(error.what()));
    }
}

} // namespace feelbench
