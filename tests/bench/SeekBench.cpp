#include "simcore/run/SeekableRun.h"
#include "tests/bench/Bench.h"
#include "tests/support/Tunnel.h"

namespace feelbench::bench {
namespace {

constexpr GameTime kLength = std::chrono::minutes(5);
constexpr Target kTarget{Target::Under, 100};

/// Weaving among gates that cannot end the run, while the speed changes `editsASecond` times a second.
RunRecord fiveMinutes(const test::Changes& changes, int editsASecond) {
    const Values values = test::tunnelValues(changes).with(
        test::Changes{"world.gateChance=1", "world.startObstacleChance=10000",
                      "world.minObstacleChance=10000", "game.gateFrameKills=false"});
    const RunSetup setup(tunnel::game(), values, kLength);
    for (Seed seed = 1; seed <= 100; ++seed) {
        Run run(setup, seed);
        for (int edits = 0; !run.isOver(); run.step(test::weaving(seed, run.steps()))) {
            if (edits < toSeconds(run.time()) * editsASecond) {
                Values edited = values;
                edited.set("movement.speed", 10 + 0.01 * (edits++ % 100));
                run.edit(edited);
            }
        }
        if (run.time() >= kLength)
            return run.record();
    }
    throw std::runtime_error("no run lasted five minutes");
}

SeekableRun opened(const RunRecord& record) {
    return {RunSetup(*record.game, *record.values, record.timeLimit), record};
}

double slowestSeekMilliseconds(SeekableRun& run) {
    constexpr int kSeeks = 1000;
    double slowest = 0;
    for (int seek = kSeeks; seek >= 0; --seek) {
        const Stopwatch watch;
        run.seek(kLength * seek / kSeeks);
        slowest = std::max(slowest, watch.seconds());
    }
    return 1000 * slowest;
}

} // namespace

void seeking() {
    const RunRecord record = fiveMinutes({}, 0);
    const Stopwatch watch;
    SeekableRun plain = opened(record);
    report("opening a five-minute replay", 1000 * watch.seconds(), "ms");
    report("slowest seek in it", slowestSeekMilliseconds(plain), "ms", kTarget);

    SeekableRun hard = opened(fiveMinutes({"physics.fixedStep=0.001"}, 60));
    report("the same with 1 ms steps and 60 edits a second", slowestSeekMilliseconds(hard), "ms", kTarget);
}

} // namespace feelbench::bench
