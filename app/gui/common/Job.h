#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

namespace feelbench {

/// How a piece of background work ended.
template <class Value>
struct Attempt {
    std::optional<Value> value;
    QString problem;         ///< Why there is no value, as a sentence.
    bool wasStopped = false; ///< It was asked to stop, and may have finished all the same.
};

/// Does one piece of work at a time, on a thread of its own. Signals and callbacks come on the GUI thread.
///
/// Destroying it stops the work and waits for it, and nothing more is heard. Declare it after whatever the
/// work uses.
class Job : public QObject {
    Q_OBJECT

public:
    /// The work's line back to the GUI thread. Any thread may use it until the work returns.
    class Link {
    public:
        const std::stop_token& stop() const { return stop_; }

        /// Has `news` called, unless the work is abandoned first.
        void post(std::function<void()> news);

        /// True four times a second at most, for work that has news more often than anyone could read it.
        bool isNewsDue();

        /// A callback that emits `progressed` when news is due.
        std::function<void(std::int64_t done, std::int64_t total)> progress();

    private:
        friend class Job;

        Link(Job& job, int piece, std::stop_token stop) : job_(job), piece_(piece), stop_(std::move(stop)) {}

        Job& job_;
        int piece_;
        std::stop_token stop_;
        std::atomic<std::chrono::steady_clock::time_point> nextNews_{};
    };

    explicit Job(QThread::Priority priority = QThread::InheritPriority);
    ~Job() override;

    /// Abandons any earlier work, calls `work(Link&)` in the background, and then `done(Attempt)`.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](Link& link) -> std::function<void()> {
            const auto attempt = std::make_shared<Attempt<std::invoke_result_t<Work, Link&>>>();
            attempt->problem = problemWith([&] { attempt->value = work(link); });
            attempt->wasStopped = link.stop().stop_requested();
            return [done, attempt] { done(std::move(*attempt)); };
        });
    }

    /// From `start` until just before `done`.
    bool isBusy() const { return busy_; }

    /// Asks the work to end early. `done` is still called.
    void stop() { stop_.request_stop(); }

    /// Stops the work without waiting for it, and nothing more is heard of it.
    void abandon();

signals:
    void busyChanged(bool busy);
    void progressed(qint64 done, qint64 total);

private:
    /// Returns what is to be called on the GUI thread.
    using Piece = std::function<std::function<void()>(Link&)>;

    static QString problemWith(const std::function<void()>& work);
    void launch(Piece piece);
    void forgetPiece();
    void setBusy(bool busy);

    int piece_ = 0; ///< The number of the one that is listened to.
    bool busy_ = false;
    std::stop_source stop_;
    QThreadPool thread_;
};

} // namespace feelbench
