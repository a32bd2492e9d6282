#pragma once

#include <QThread>

#include <functional>
#include <memory>
#include <stop_token>

namespace feelbench {

/// Does one piece of work at a time on a thread of its own. Destroying it cancels the work.
class SqlJob : public QObject {
    Q_OBJECT

public:
    /// What to do with the result, back on the GUI thread.
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery(const std::stop_token&)>;

    ~SqlJob() override;

    bool isBusy() const { return thread_ != nullptr; }

    /// Does nothing while it is busy.
    void start(Work work);
    void cancel() { stop_.request_stop(); }

signals:
    void busyChanged();
    void cancelled();
    void failed(const QString& cause);

private:
    Delivery attempt(const Work& work, const std::stop_token& stop);
    void finish();

    std::stop_source stop_;
    Delivery delivery_;
    std::unique_ptr<QThread> thread_;
};

} // namespace feelbench
