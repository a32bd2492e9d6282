#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace feelbench {

/// Calls `work(index)` for each index under `count`, on all cores.
template <class Work>
void inParallel(std::size_t count, Work work) {
    std::atomic<std::size_t> next = 0;
    const auto take = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency()))
        helpers.push_back(std::async(std::launch::async, take));
    take();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace feelbench
