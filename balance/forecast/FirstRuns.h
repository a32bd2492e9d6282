#pragma once

#include "balance/BatchSummary.h"
#include "simcore/players/Bot.h"
#include "simcore/run/Run.h"

#include <stop_token>

namespace feelbench::forecast {

/// A bot's first few runs, played abreast. At any moment those still going have lasted equally long, so they
/// are a fair sample of a shorter game: an estimate need not wait for the longest, nor favour the shortest.
class FirstRuns {
public:
    /// `setup` has no time limit, and so has prepared nothing in advance.
    FirstRuns(const RunSetup& setup, const Bot& bot, std::span<const Seed> seeds, GameTime timeLimit);

    /// Plays one more second of each run. After a stop it is of no more use.
    void advance(const std::stop_token& stop);

    bool isOver() const;

    /// With the runs that are still going as if their time were up.
    BatchSummary summary() const;

private:
    struct Lane {
        Run run;
        std::unique_ptr<Player> player;
    };

    std::vector<Lane> lanes_;
    GameTime timeLimit_;
    GameTime reached_{};
};

} // namespace feelbench::forecast
