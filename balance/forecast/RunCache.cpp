#include "balance/forecast/RunCache.h"

#include <fmt/format.h>

#include <algorithm>

namespace feelbench::forecast {

std::string identityOf(const GameDescription& game, const Values& values, const Bot& bot) {
    return fmt::format("{}\n{}\n{}\n{}", game.info().id, values.gameplayChanges(),
                       bot.values && !bot.isRandom ? "bot" : bot.name, bot.identity());
}

std::shared_ptr<BatchSummary> RunCache::runsOf(const std::string& identity) {
    if (const auto found = std::ranges::find(latestFirst_, identity, &Entry::identity);
        found != latestFirst_.end())
        latestFirst_.splice(latestFirst_.begin(), latestFirst_, found);
    else
        latestFirst_.push_front({identity, std::make_shared<BatchSummary>()});

    std::shared_ptr<BatchSummary> runs = latestFirst_.front().runs;
    if (latestFirst_.size() > capacity_)
        latestFirst_.pop_back();
    return runs;
}

} // namespace feelbench::forecast
