#include "balance/fairness/Escape.h"

#include "simcore/base/Hash.h"
#include "simcore/base/InputError.h"
#include "simcore/run/Danger.h"
#include "simcore/run/Replay.h"

#include <unordered_set>

namespace feelbench::fairness {
namespace {

/// Depth first through held inputs. A situation that was met before at the same step led nowhere then, and
/// is not tried again: that turns a tree which grows exponentially into a grid.
class Explorer {
public:
    Explorer(const DangerSource& dangers, const RunRecord& death, const Search& search)
        : dangers_(dangers), edits_(death.edits), moves_(dangers.movesFor(death.inputs)),
          goal_(death.result.duration + toGameTime(search.margin)), mostSteps_(search.mostSteps) {}

    std::optional<Run> explore(const Run& start, Search::Pass pass, const std::stop_token& stop) {
        struct Fork {
            Run run;
            std::size_t nextMove = 0;
        };
        std::vector<Fork> path{{start}};
        std::unordered_set<std::uint64_t> met;
        const std::int64_t lastStep = steps_ + mostSteps_;

        while (!path.empty() && steps_ < lastStep && !stop.stop_requested()) {
            Fork& fork = path.back();
            if (fork.nextMove == moves_.size()) {
                path.pop_back();
                continue;
            }
            Run run = fork.run;
            hold(run, moves_[fork.nextMove++], pass.hold);
            if (run.record().result.died)
                continue;
            if (run.isOver() || run.time() >= goal_)
                return run;
            if (met.insert(hashValue(run.steps(), dangers_.situationOf(run.simulation(), pass.grain))).second)
                path.push_back({std::move(run)});
        }
        cutShort_ = !path.empty();
        return std::nullopt;
    }

    std::int64_t steps() const { return steps_; }
    bool wasCutShort() const { return cutShort_; }

private:
    void hold(Run& run, Input input, double seconds) {
        const GameTime until = std::min(run.time() + toGameTime(seconds), goal_);
        do {
            run.step(input);
            applyEdits(edits_, run);
            ++steps_;
        } while (!run.isOver() && run.time() < until);
    }

    const DangerSource& dangers_;
    std::span<const Edit> edits_;
    std::vector<Input> moves_;
    GameTime goal_;
    std::int64_t mostSteps_;
    std::int64_t steps_ = 0;
    bool cutShort_ = false;
};

/// Leaves the cursor there.
GameTime firstSight(Replay& replay, const DangerSource& dangers) {
    replay.seek(replay.recorded().result.duration);
    const DangerSource::IsInView isInView = dangers.dangerOf(replay.run().simulation());
    replay.seek(GameTime::zero());
    while (!replay.run().isOver() && !isInView(replay.run().simulation()))
        replay.step();
    return replay.run().time();
}

RunRecord confirmed(Run escape) {
    escape.quit();
    if (!Replay(escape.record()).matches())
        throw std::logic_error("an escape does not replay as it was found");
    return escape.record();
}

} // namespace

Finding findEscape(RunRecord death, const Search& search, const std::stop_token& stop) {
    const auto* dangers = death.game->abilities().dangers;
    if (!dangers)
        throw InputError(
            localised("{} does not say when its dangers come into view", death.game->info().title));
    if (!death.result.died)
        throw InputError(localised("the run did not end in a death"));
    death.timeLimit.reset(); // being saved by the bell is no escape
    Replay replay(std::move(death));
    if (!replay.matches())
        throw InputError(localised("the run no longer replays as it was recorded"));

    Finding finding{firstSight(replay, *dangers), replay.recorded().result.duration};
    replay.seek(finding.seenAt + toGameTime(search.reactionTime));
    if (replay.run().isOver())
        return finding;

    Explorer explorer(*dangers, replay.recorded(), search);
    for (const Search::Pass& pass : search.passes) {
        if (std::optional<Run> escape = explorer.explore(replay.run(), pass, stop)) {
            finding.escape = confirmed(std::move(*escape));
            break;
        }
    }
    finding.cutShort = !finding.escape && explorer.wasCutShort();
    finding.steps = explorer.steps();
    return finding;
}

} // namespace feelbench::fairness
