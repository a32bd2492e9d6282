#pragma once

#include "simcore/run/Player.h"
#include "simcore/run/Run.h"

#include <functional>
#include <stop_token>

namespace feelbench {

/// Makes the player of the run with that seed. It is called from several threads.
using PlayerFactory = std::function<std::unique_ptr<Player>(Seed)>;

/// Plays one run for each seed on `jobs` threads, and hands them to `deliver` on the calling thread.
///
/// Runs arrive in the order of `seeds`, whatever order they finish in. Short runs finish first, so only
/// an unbroken prefix is a fair sample. That also makes the result the same for any number of jobs.
/// After a stop is requested, runs under way are dropped and the finished prefix is still delivered.
/// `tick` is called on the calling thread too, some twenty times a second, even while no run finishes.
void playBatch(const RunSetup& setup, const PlayerFactory& makePlayer, std::span<const Seed> seeds, int jobs,
               const std::function<void(RunRecord)>& deliver, const std::stop_token& stop = {},
               const std::function<void()>& tick = {});

} // namespace feelbench
