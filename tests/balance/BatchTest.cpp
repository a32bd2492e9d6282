#include "balance/Batch.h"

#include "balance/BatchSummary.h"
#include "tests/support/Tunnel.h"

#include <QTest>

#include <numeric>

using namespace feelbench;
using namespace feelbench::test;
using namespace std::chrono_literals;

namespace {

std::unique_ptr<Player> makeWeaver(Seed seed) {
    return std::make_unique<WeavingPlayer>(seed);
}

PlayRun runsBy(const RunSetup& setup, const std::function<std::unique_ptr<Player>(Seed)>& makePlayer) {
    return [setup, makePlayer](Seed seed, const std::stop_token&) {
        return Run(setup, seed).finish(*makePlayer(seed));
    };
}

std::vector<Seed> seedsBelow(int count) {
    std::vector<Seed> seeds(count);
    std::iota(seeds.begin(), seeds.end(), 0);
    return seeds;
}

RunSetup setupLasting(GameTime limit) {
    return {tunnel::game(), tunnelValues({"world.startObstacleChance=2"}), limit};
}

} // namespace

class BatchTest : public QObject {
    Q_OBJECT

private slots:
    void anyNumberOfJobsGivesTheRunsOfAPlainLoop() {
        const RunSetup setup = setupLasting(20s);
        const std::vector<Seed> seeds{9, 2, 40, 7, 1, 33, 5, 18, 3, 11};
        std::vector<RunResult> expected;
        expected.reserve(seeds.size());
        for (const Seed seed : seeds)
            expected.push_back(Run(setup, seed).finish(*makeWeaver(seed)).result);

        for (const int jobs : {0, 1, 3, 64}) {
            std::vector<RunResult> results;
            playBatch(runsBy(setup, makeWeaver), seeds, jobs,
                      [&](const RunRecord& run) { results.push_back(run.result); });
            QVERIFY(results == expected);
        }
    }

    void runsArriveInSeedOrderInABatchOfAnySize() {
        for (const int count : {0, 1, 1024, 5000}) {
            std::vector<Seed> arrived;
            playBatch(runsBy(setupLasting(100ms), makeWeaver), seedsBelow(count), 4,
                      [&](const RunRecord& run) { arrived.push_back(run.seed); });
            QVERIFY(arrived == seedsBelow(count));
        }
    }

    void stoppingLeavesAnUnbrokenPrefix() {
        constexpr int kRuns = 100'000;
        std::stop_source stop;
        std::vector<Seed> arrived;
        const auto deliver = [&](const RunRecord& run) {
            arrived.push_back(run.seed);
            stop.request_stop();
        };
        playBatch(runsBy(setupLasting(1s), makeWeaver), seedsBelow(kRuns), 3, deliver, stop.get_token());
        QVERIFY(!arrived.empty() && arrived.size() < kRuns);
        QVERIFY(arrived == seedsBelow(static_cast<int>(arrived.size())));
    }

    void anErrorOnEitherSideReachesTheCaller() {
        const RunSetup setup = setupLasting(100ms);
        const auto noPlayer = [](Seed) -> std::unique_ptr<Player> { throw InputError("no player"); };
        const auto diskFull = [](const RunRecord&) { throw InputError("disk full"); };
        QVERIFY_THROWS_EXCEPTION(
            InputError, playBatch(runsBy(setup, noPlayer), seedsBelow(5000), 3, [](const RunRecord&) {}));
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 playBatch(runsBy(setup, makeWeaver), seedsBelow(5000), 3, diskFull));
    }

    void aSummaryAddsUpInAnyOrder() {
        const std::vector<RunResult> results{{"flip", true, 4s, 1, {}, false, 11},
                                             {"flip", true, 6s, 2, {}, false, 22},
                                             {"timeLimit", false, 10s, 6, {}, false, 33}};
        BatchSummary forward;
        BatchSummary backward;
        QVERIFY(!forward.meanScore() && !forward.medianSurvival());
        for (Seed seed = 0; seed < 3; ++seed) {
            forward.add(seed, results[seed]);
            backward.add(2 - seed, results[2 - seed]);
        }
        QCOMPARE(forward.fingerprint(), backward.fingerprint());
        QCOMPARE(forward.simulatedSeconds(), 20.0);
        QVERIFY(forward.meanScore() == 3 && forward.medianSurvival() == 6);
        QVERIFY(forward.countOf("flip") == 2 && forward.countOf("obstacle") == 0);
    }

    void aMedianBetweenTwoRunsHasNoRoundingNoise() {
        BatchSummary summary;
        summary.add(1, {"flip", true, 2960ms, 0, {}});
        summary.add(2, {"flip", true, 2980ms, 0, {}});
        QVERIFY(summary.medianSurvival() == 2.97);
    }
};

QTEST_APPLESS_MAIN(BatchTest)
#include "BatchTest.moc"
