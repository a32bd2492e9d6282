#pragma once

#include "telemetry/Database.h"
#include "telemetry/Recorder.h"

#include <QObject>
#include <QThreadPool>

namespace feelbench {

/// The window's way to the workspace's database. Nothing here touches the disk on the GUI thread.
class RunStore : public QObject {
    Q_OBJECT

public:
    explicit RunStore(const std::filesystem::path& file);
    ~RunStore() override;

    void record(const PlayedRun& run) { recorder_.record(run); }
    void renamePreset(const std::string& game, const std::string& from, const std::string& to);

    /// Runs `query(Database&)` in the background, and then `show` with its result on the GUI thread.
    /// Without a database that can be read, the result is empty. Queries are answered in order.
    template <class Query, class Show>
    void ask(Query query, Show show) {
        reader_.start([this, query, show] {
            std::optional<std::invoke_result_t<Query, Database&>> result;
            use(Database::Access::Read, [&](Database& database) { result = query(database); });
            QMetaObject::invokeMethod(
                this, [show, result = std::move(result)]() mutable { show(std::move(result)); });
        });
    }

signals:
    void changed();
    void recordingFailed(const QString& cause, int waitingRuns);
    void accessFailed(const QString& cause);

private:
    void use(Database::Access access, const std::function<void(Database&)>& work);

    std::filesystem::path file_;
    QThreadPool reader_;
    Recorder recorder_;
};

} // namespace feelbench
