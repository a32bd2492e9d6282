#pragma once

#include "balance/BatchSummary.h"
#include "simcore/players/Bot.h"

#include <list>

namespace feelbench::forecast {

/// The same for all values and bots that play the same runs, whatever their names or looks.
std::string identityOf(const GameDescription& game, const Values& values, const Bot& bot);

/// Runs by their identity. It forgets those that were asked for longest ago.
class RunCache {
public:
    explicit RunCache(std::size_t capacity) : capacity_(capacity) {}

    /// The caller adds to it. It is empty at first.
    std::shared_ptr<BatchSummary> runsOf(const std::string& identity);

private:
    struct Entry {
        std::string identity;
        std::shared_ptr<BatchSummary> runs;
    };

    std::size_t capacity_;
    std::list<Entry> latestFirst_;
};

} // namespace feelbench::forecast
