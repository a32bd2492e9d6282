#include "app/core/batch/Cost.h"

#include "simcore/base/Text.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

constexpr double kTrialSeconds = 0.1;
constexpr double kLongestTrialSeconds = 1;

std::string roughly(double seconds) {
    if (seconds < 100)
        return fmt::format("{:.0f} s", std::max(seconds, 1.0));
    return seconds < 6000 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

/// A game that plays by itself is slow to start, and a stop would end its copies, so whole runs are timed.
double secondsPerWholeRun(BatchRequest trial, const std::stop_token& stop) {
    constexpr std::int64_t kRunsEach = 3;
    trial.database.reset();
    trial.shard = {};
    trial.runs = kRunsEach * trial.jobs;
    simulate(trial, {}, stop);
    trial.firstSeed += trial.runs;
    const Stopwatch watch;
    simulate(trial, {}, stop);
    return watch.seconds() / static_cast<double>(trial.runs);
}

} // namespace

Cost Cost::measure(std::int64_t runs, std::span<const BatchRequest> trials, const std::stop_token& stop) {
    if (!trials.empty() && trials.front().preset.game->abilities().batches != nullptr)
        return {runs, static_cast<double>(runs) * secondsPerWholeRun(trials[trials.size() / 2], stop)};
    Cost cost{runs};
    double secondsPerRun = 0;
    double timed = 0;
    for (BatchRequest trial : trials) {
        if (stop.stop_requested() || cost.isLowerBound)
            break;
        trial.database.reset();
        std::stop_source enough;
        const Stopwatch watch;
        const auto check = [&](std::int64_t done, std::int64_t) {
            if (stop.stop_requested() || watch.seconds() > (done > 0 ? kTrialSeconds : kLongestTrialSeconds))
                enough.request_stop();
        };
        const std::int64_t played = simulate(trial, {.progressed = check}, enough.get_token()).runs();
        cost.isLowerBound = played == 0;
        secondsPerRun += watch.seconds() / static_cast<double>(std::max<std::int64_t>(played, 1));
        ++timed;
    }
    cost.seconds = timed > 0 ? static_cast<double>(runs) * secondsPerRun / timed : 0;
    return cost;
}

std::string Cost::describe() const {
    if (runs == 0)
        return localised("no runs");
    // Translators: "2,400 runs", and the time that they take to play.
    return isLowerBound ? localised("{}, at least {}", counted(runs, "run"), roughly(seconds))
                        : localised("{}, about {}", counted(runs, "run"), roughly(seconds));
}

} // namespace feelbench
