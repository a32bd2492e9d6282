#include "simcore/players/RunUp.h"

#include "simcore/players/Bot.h"

namespace feelbench {
namespace {

using namespace std::chrono_literals;

/// The bot must live this much longer, so that whoever takes over is not doomed already.
constexpr GameTime kWayOn = 2s;
constexpr GameTime kLeg = 1s;
constexpr int kMostAttempts = 400;
constexpr int kMostRepeatedSteps = 40'000;

/// The longest-lived attempt, which stops once it reaches `goal`.
Run furthestToward(GameTime goal, const RunSetup& setup, Seed seed) {
    const Bot expert = humanLikeBots().back();
    std::vector<Run> legs{Run(setup, seed)};
    Run furthest = legs.front();
    int failuresHere = 0;
    int repeatedSteps = 0;
    for (int attempt = 0; attempt < kMostAttempts && repeatedSteps < kMostRepeatedSteps; ++attempt) {
        Run run = legs.back();
        const std::unique_ptr<Player> player = expert.playerFor(setup.game(), seed + attempt);
        while (!run.isOver() && run.time() < goal) {
            if (run.time() >= legs.back().time() + kLeg)
                legs.push_back(run);
            run.step(player->decide(run.simulation()));
        }
        if (!run.record().result.died)
            return run;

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

} // namespace

RunRecord runUpTo(GameTime time, const RunSetup& setup, Seed seed) {
    const Run furthest = furthestToward(time + kWayOn, setup, seed);
    Run run(setup, seed);
    while (run.time() < std::min(time, furthest.time() - kWayOn))
        run.step(furthest.record().inputs.at(run.steps()));
    return run.record();
}

} // namespace feelbench
