#include "app/core/batch/Turns.h"

#include "app/core/batch/Cost.h"

#include <utility>

namespace feelbench {

std::int64_t simulateInTurns(const std::vector<BatchRequest>& requests, const TurnsProgress& progressed,
                             const std::function<void()>& stored, const std::stop_token& stop) {
    const std::int64_t runs = requests.front().runs;
    const std::int64_t total = runs * std::ssize(requests);
    const std::int64_t turn = std::clamp<std::int64_t>(runs / 20, 100, 2000);
    std::int64_t done = 0;
    std::int64_t storedAlready = 0; // these take no time, so they must not flatter the estimate
    const Stopwatch watch;
    for (std::int64_t first = 0; first < runs; first += turn) {
        for (BatchRequest part : requests) {
            if (stop.stop_requested())
                return done;
            part.firstSeed += first;
            part.runs = std::min(turn, runs - first);
            bool isFirstReport = true;
            const auto report = [&, doneBefore = done](std::int64_t doneInPart, std::int64_t) {
                storedAlready += std::exchange(isFirstReport, false) ? doneInPart : 0;
                if (std::exchange(done, doneBefore + doneInPart) == doneBefore + doneInPart)
                    return;
                const auto played = static_cast<double>(done - storedAlready);
                progressed(done, total,
                           played > 0 ? watch.seconds() / played * static_cast<double>(total - done) : -1);
            };
            simulate(part, {report, stored}, stop);
        }
    }
    return done;
}

} // namespace feelbench
