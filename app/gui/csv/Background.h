#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <memory>
#include <optional>
#include <stop_token>
#include <string>

namespace feelbench {

template <class Value>
struct Attempt {
    std::optional<Value> value;
    std::string error; ///< Why there is no value.
};

/// Calls `work(stop_token)` on another thread, and then `done(Attempt)` on this one. If `owner` goes first,
/// the work is asked to stop, and nothing waits for it.
template <class Work, class Done>
std::stop_source inBackground(QObject* owner, const Work& work, const Done& done) {
    const auto attempt = std::make_shared<Attempt<std::invoke_result_t<Work, std::stop_token>>>();
    const auto promise = std::make_shared<QPromise<void>>();
    std::stop_source stop;

    auto* watcher = new QFutureWatcher<void>(owner);
    QObject::connect(watcher, &QObject::destroyed, [stop]() mutable { stop.request_stop(); });
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, attempt, done] {
        watcher->deleteLater();
        done(*attempt);
    });
    promise->start();
    watcher->setFuture(promise->future());
    QThreadPool::globalInstance()->start([attempt, promise, work, token = stop.get_token()] {
        try {
            attempt->value = work(token);
        } catch (const std::exception& error) {
            attempt->error = error.what();
        }
        promise->finish();
    });
    return stop;
}

} // namespace feelbench
