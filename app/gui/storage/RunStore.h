#pragma once

#include "telemetry/Database.h"
#include "telemetry/Recorder.h"

#include <QObject>
#include <QThreadPool>

namespace feelbench {

/// The window's way to the workspace's database. Nothing here opens it on the GUI thread.
class RunStore : public QObject {
    Q_OBJECT

public:
    /// Each lane has a thread, so sorting the Runs table holds up neither the charts nor its own scrolling.
    enum class Lane { Main, Sorting, Scrolling };

    explicit RunStore(const std::filesystem::path& file);
    ~RunStore() override;

    void record(const PlayedRun& run) { recorder_.record(run); }
    Recorder::Backlog backlog() { return recorder_.backlog(); }
    void renamePreset(const std::string& game, const std::string& from, const std::string& to);

    /// Ends in `changed` or `deletingFailed`.
    void deleteRuns(std::vector<std::int64_t> ids);

    /// Runs `query(Database&)` in the background, and then `show` with its result on the GUI thread.
    /// Without a database that can be read, the result is empty. A lane answers in order.
    template <class Query, class Show>
    void ask(Query query, Show show, Lane lane = Lane::Main) {
        threadOf(lane).start([this, query, show] {
            std::optional<std::invoke_result_t<Query, Database&>> result;
            use(
                Database::Access::Read, [&](Database& database) { result = query(database); },
                &RunStore::accessFailed);
            QMetaObject::invokeMethod(
                this, [show, result = std::move(result)]() mutable { show(std::move(result)); });
        });
    }

signals:
    void changed();  ///< By this window, or by any other program.
    void recorded(); ///< No played run is waiting to be stored any more.
    void recordingFailed(const QString& cause, int waitingRuns);
    void accessFailed(const QString& cause);
    void deletingFailed(const QString& cause);

private:
    QThreadPool& threadOf(Lane lane) { return lanes_[static_cast<int>(lane)]; }
    void use(Database::Access access, const std::function<void(Database&)>& work,
             void (RunStore::*failed)(const QString&));

    std::filesystem::path file_;
    std::atomic<bool> isClosing_ = false;
    std::array<QThreadPool, 3> lanes_;
    Recorder recorder_;
};

} // namespace feelbench
