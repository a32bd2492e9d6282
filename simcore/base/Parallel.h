#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

namespace feelbench {

int coreCount();

struct ParallelOptions {
    int threads = coreCount();
    std::stop_token stop{};

    /// Called on the calling thread after each delivery of results, and at least twenty times a second.
    std::function<void()> tick{};
};

namespace detail {

/// How far the threads may get ahead of delivery, which bounds memory.
inline constexpr std::size_t kMostAhead = 1024;

void loopInOrder(std::size_t count, const std::function<bool(std::size_t, const std::stop_token&)>& work,
                 const std::function<void(std::size_t)>& deliver, const ParallelOptions& options);

} // namespace detail

/// Calls `work(index, stop)` on several threads for each index under `count`, and hands the results to
/// `deliver` on the calling thread. `work` returns an optional, which is empty only if it was stopped.
///
/// Results arrive in the order of the indices, so they are the same for any number of threads. After a stop,
/// the unbroken prefix that has finished is still delivered: quick work ends first, so nothing else would be
/// a fair sample. An exception on either side reaches the caller.
template <class Work, class Deliver>
void mapInParallel(std::size_t count, const Work& work, const Deliver& deliver,
                   const ParallelOptions& options) {
    std::vector<std::invoke_result_t<Work, std::size_t, std::stop_token>> results(
        std::min(count, detail::kMostAhead));
    detail::loopInOrder(
        count,
        [&](std::size_t index, const std::stop_token& stop) {
            return (results[index % results.size()] = work(index, stop)).has_value();
        },
        [&](std::size_t index) { deliver(*std::exchange(results[index % results.size()], std::nullopt)); },
        options);
}

/// Calls `work(index)` for each index under `count`, on all cores.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace feelbench
