#include "balance/Batch.h"

#include "simcore/base/InputError.h"
#include "simcore/base/Parallel.h"
#include "simcore/players/BatchSource.h"

namespace feelbench {

PlayRun runsOf(const RunSetup& setup, const Bot& bot) {
    const Abilities abilities = setup.game().abilities();
    if (!abilities.canPlayBatches())
        throw InputError(
            localised("bots cannot play {}: Feelbench has only its description", setup.game().info().title));
    if (const BatchSource* source = abilities.batches) {
        return [&setup, &bot, source](Seed seed, const std::stop_token& stop) -> std::optional<RunRecord> {
            const auto result =
                source->play(setup.values(), seed, bot, setup.timeLimit().value_or(GameTime::max()), stop);
            if (!result)
                return std::nullopt;
            RunRecord record = setup.blankRecord(seed);
            record.result = *result;
            return record;
        };
    }
    return [&setup, &bot](Seed seed, const std::stop_token& stop) {
        Run run(setup, seed);
        const std::unique_ptr<Player> player = bot.playerFor(setup.game(), seed);
        while (!run.isOver() && !stop.stop_requested())
            run.step(player->decide(run.simulation()));
        return run.isOver() ? std::optional(run.record()) : std::nullopt;
    };
}

void playBatch(const PlayRun& play, std::span<const Seed> seeds, int jobs,
               const std::function<void(RunRecord)>& deliver, const std::stop_token& stop,
               const std::function<void()>& tick) {
    mapInParallel(seeds.size(),
                  [&](std::size_t index, const std::stop_token& until) { return play(seeds[index], until); },
                  deliver, {jobs, stop, tick});
}

} // namespace feelbench
