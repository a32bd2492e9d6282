#pragma once

#include "app/gui/common/Mailbox.h"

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

/// Knows whether any job is at work that the user has asked for.
class Workload : public QObject {
    Q_OBJECT

public:
    static Workload& instance();

    bool hasRequestedWork() const { return requestedJobs_ > 0; }

signals:
    void changed();

private:
    friend class Job;

    int requestedJobs_ = 0;
};

/// The window's one way to work in the background. It does one piece of work at a time, in order. Signals and
/// callbacks come on the GUI thread.
///
/// Jobs share no threads, because Linux lets a thread lower its priority but never raise it again. Destroying
/// one stops the work and waits for it, and nothing more is heard. Declare it after whatever the work uses.
class Job : public QObject {
    Q_OBJECT

public:
    enum class Priority {
        Routine,    ///< Short work that keeps the window up to date.
        Requested,  ///< Long work that the user has asked for.
        Bulk,       ///< The same, on the processor time that the preview leaves.
        Speculative ///< Nobody asked for it. It runs below the preview, and should yield to the `Workload`.
    };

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

        Link(Job& job, int generation, std::stop_token stop)
            : job_(job), generation_(generation), stop_(std::move(stop)) {}

        Job& job_;
        int generation_;
        std::stop_token stop_;
        std::atomic<std::chrono::steady_clock::time_point> nextNews_{};
    };

    Job() : Job(Priority::Routine) {}
    explicit Job(Priority priority);
    ~Job() override;

    /// Abandons any earlier work, calls `work(Link&)` in the background, and then `done(Attempt)`.
    template <class Work, class Done>
    void start(Work work, Done done) {
        forgetPieces();
        enqueue(std::move(work), std::move(done));
    }

    /// The same, but after the earlier work. It is called even if the job is stopped or destroyed first.
    template <class Work, class Done>
    void enqueue(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](Link& link) -> std::function<void()> {
            const auto attempt = std::make_shared<Attempt<std::invoke_result_t<Work, Link&>>>();
            attempt->problem = problemWith([&] { attempt->value = work(link); });
            attempt->wasStopped = link.stop().stop_requested();
            return [done, attempt] { done(std::move(*attempt)); };
        });
    }

    /// From `start` until just before the last `done`.
    bool isBusy() const { return busy_; }

    /// Asks the work to end early, and cuts short its waits for a locked database. `done` is still called.
    void stop() { stop_.request_stop(); }

    /// Stops the work without waiting for it, and nothing more is heard of it.
    void abandon();

    /// Blocks until the work has ended and `done` has been called. Returns false if that takes longer.
    bool finishWithin(std::chrono::milliseconds time);

signals:
    void busyChanged(bool busy);
    void progressed(qint64 done, qint64 total);

private:
    /// Returns what is to be called on the GUI thread.
    using Piece = std::function<std::function<void()>(Link&)>;

    void customEvent(QEvent* event) override;

    static QString problemWith(const std::function<void()>& work);
    void launch(Piece piece);
    void forgetPieces();
    void setBusy(bool busy);

    Priority priority_;
    int generation_ = 0; ///< Only pieces of this generation are listened to.
    int pieces_ = 0;     ///< How many of those have yet to end.
    bool busy_ = false;
    std::stop_source stop_;
    Mailbox work_;
    Mailbox news_;
    std::mutex working_; ///< Held by the thread for each piece, from taking it to destroying it.
    QThreadPool thread_;
};

} // namespace feelbench
