#include "simcore/players/RunUp.h"

#include "simcore/base/WorkMeter.h"
#include "simcore/players/Bot.h"

namespace feelbench {
namespace {

using namespace std::chrono_literals;

/// The bot must live this much longer, so that whoever takes over is not doomed already.
constexpr GameTime kWayOn = 2s;
constexpr GameTime kLeg = 1s;
constexpr int kMostAttempts = 400;
constexpr int kMostRepeatedSteps = 40'000;
constexpr std::int64_t kMostWork = 1'000'000'000; // some seconds

/// Unsigned, because any seed is allowed and the sum may wrap.
Seed botSeed(const Run& run, int attempt) {
    return static_cast<Seed>(static_cast<std::uint64_t>(run.record().seed) + attempt);
}

/// The longest-lived attempt, which stops once it reaches `goal`.
Run furthestToward(GameTime goal, const Run& start, const std::stop_token& stop) {
    const Bot expert = humanLikeBots().back();
    const WorkMeter meter;
    std::vector<Run> legs{start};
    Run furthest = start;
    int failuresHere = 0;
    int repeatedSteps = 0;
    for (int attempt = 0; attempt < kMostAttempts && repeatedSteps < kMostRepeatedSteps; ++attempt) {
        Run run = legs.back();
        const std::unique_ptr<Player> player = expert.playerFor(*run.record().game, botSeed(run, attempt));
        while (!run.isOver() && run.time() < goal && meter.spent() < kMostWork && !stop.stop_requested()) {
            if (run.time() >= legs.back().time() + kLeg)
                legs.push_back(run);
            run.step(player->decide(run.simulation()));
        }
        if (!run.record().result.died)
            return run.time() > furthest.time() ? run : furthest;

        failuresHere = run.time() > furthest.time() + kLeg ? 0 : failuresHere + 1;
        // The more often one place kills it, the earlier it tries another line.
        const GameTime retryFrom = run.time() - kLeg * (1 + failuresHere % 6);
        while (legs.size() > 1 && legs.back().time() > retryFrom)
            legs.pop_back();
        repeatedSteps += run.steps() - legs.back().steps();
        if (run.time() > furthest.time())
            furthest = std::move(run);
    }
    return furthest;
}

/// Plays `run` on toward `time`, and leaves it short of any death.
void playOn(Run& run, GameTime time, const std::stop_token& stop) {
    const Run furthest = furthestToward(time + kWayOn, run, stop);
    while (run.time() < std::min(time, furthest.time() - kWayOn) && !stop.stop_requested())
        run.step(furthest.record().inputs.at(run.steps()));
}

} // namespace

RunRecord runUpTo(GameTime time, const RunSetup& setup, Seed seed, const std::stop_token& stop) {
    Run run(setup, seed);
    playOn(run, time, stop);
    const auto* clearer = setup.game().abilities().wayClearer;
    if (run.time() >= time || clearer == nullptr)
        return run.record();

    run.edit(clearer->withClearWay(setup.values()));
    playOn(run, time, stop);
    run.edit(setup.values());
    return run.record();
}

} // namespace feelbench
