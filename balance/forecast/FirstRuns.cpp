#include "balance/forecast/FirstRuns.h"

#include <algorithm>

namespace feelbench::forecast {

FirstRuns::FirstRuns(const RunSetup& setup, const Bot& bot, std::span<const Seed> seeds, GameTime timeLimit)
    : timeLimit_(timeLimit) {
    lanes_.reserve(seeds.size());
    for (const Seed seed : seeds)
        lanes_.push_back({Run(setup, seed), bot.playerFor(setup.game(), seed)});
}

void FirstRuns::advance(const std::stop_token& stop) {
    reached_ = std::min<GameTime>(reached_ + std::chrono::seconds(1), timeLimit_);
    for (auto& [run, player] : lanes_)
        while (!run.isOver() && run.time() < reached_ && !stop.stop_requested())
            run.step(player->decide(run.simulation()));
}

bool FirstRuns::isOver() const {
    return std::ranges::all_of(
        lanes_, [this](const Lane& lane) { return lane.run.isOver() || lane.run.time() >= timeLimit_; });
}

BatchSummary FirstRuns::summary() const {
    BatchSummary summary;
    for (const Lane& lane : lanes_) {
        RunResult result = lane.run.record().result;
        if (!lane.run.isOver()) {
            result.outcome = kTimeLimit.name;
            result.died = false;
        }
        summary.add(lane.run.record().seed, result);
    }
    return summary;
}

} // namespace feelbench::forecast
