#include "app/gui/RunStore.h"

#include "telemetry/RunWriter.h"
#include "widgets/Convert.h"

namespace feelbench {

RunStore::RunStore(const std::filesystem::path& file)
    : file_(file), recorder_(file, {[this] { emit changed(); },
                                    [this](const std::string& cause, std::size_t waiting) {
                                        emit recordingFailed(toQt(cause), static_cast<int>(waiting));
                                    }}) {
    reader_.setMaxThreadCount(1);
}

RunStore::~RunStore() {
    reader_.waitForDone();
}

void RunStore::renamePreset(const std::string& game, const std::string& from, const std::string& to) {
    reader_.start([this, game, from, to] {
        use(Database::Access::Write, [&](Database& database) {
            renamePresetInRuns(database, game, from, to);
            emit changed();
        });
    });
}

void RunStore::use(Database::Access access, const std::function<void(Database&)>& work) {
    if (std::error_code ignored; !std::filesystem::exists(file_, ignored))
        return;
    try {
        Database database(file_, access);
        work(database);
    } catch (const std::exception& error) {
        emit accessFailed(toQt(error.what()));
    }
}

} // namespace feelbench
