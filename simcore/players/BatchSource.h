#pragma once

#include "simcore/players/Bot.h"
#include "simcore/run/RunRecord.h"

#include <stop_token>

namespace feelbench {

/// The ability to have a bot play whole runs, of which Feelbench sees only the results.
class BatchSource {
public:
    virtual ~BatchSource() = default;

    /// It is called from several threads at once. The result's outcome is one of `GameInfo::outcomes`, and
    /// after a stop there need be none.
    virtual std::optional<RunResult> play(const Values& values, Seed seed, const Bot& bot, GameTime timeLimit,
                                          const std::stop_token& stop) const = 0;
};

} // namespace feelbench
