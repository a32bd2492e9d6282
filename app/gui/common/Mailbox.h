#pragma once

#include <deque>
#include <functional>
#include <mutex>

namespace feelbench {

/// Calls that one thread leaves for another. Qt's own queues would do, but ThreadSanitizer cannot see their
/// locks.
class Mailbox {
public:
    void put(std::function<void()> call) {
        const std::scoped_lock lock(mutex_);
        calls_.push_back(std::move(call));
    }

    /// The oldest, or one that does nothing.
    std::function<void()> take() {
        const std::scoped_lock lock(mutex_);
        if (calls_.empty())
            return [] {};
        std::function<void()> call = std::move(calls_.front());
        calls_.pop_front();
        return call;
    }

    void clear() {
        const std::scoped_lock lock(mutex_);
        calls_.clear();
    }

private:
    std::mutex mutex_;
    std::deque<std::function<void()>> calls_;
};

} // namespace feelbench
