#pragma once

#include "simcore/players/Bot.h"
#include "simcore/run/RunRecord.h"

#include <stop_token>

namespace feelbench {

/// The ability to have a bot play whole runs, of which Feelbench sees only the results.
class BatchSource {
public:
    virtual ~BatchSource() = default;

    virtual bool hasPlayer(const Bot& bot) const { return !bot.isRandom; }

    /// Comes before runs are played. Returns the version of their rules, if that is known only now.
    virtual std::optional<int> prepare(const std::stop_token& /*stop*/) const { return std::nullopt; }

    /// It is called from several threads at once. The result's outcome is one of `GameInfo::outcomes`, and
    /// after a stop there need be none.
    virtual std::optional<RunResult> play(const Values& values, Seed seed, const Bot& bot, GameTime timeLimit,
                                          const std::stop_token& stop) const = 0;
};

} // namespace feelbench
