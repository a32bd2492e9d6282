#include "simcore/run/Replay.h"

#include "simcore/players/Bot.h"
#include "tests/support/Property.h"
#include "tests/support/Tunnel.h"

#include <QTest>

using namespace feelbench;
using namespace feelbench::test;
using namespace std::chrono_literals;

namespace {

RunRecord botRun(const Bot& bot, Seed seed, GameTime limit = 30s) {
    return Run(RunSetup(tunnel::game(), tunnelValues(), limit), seed)
        .finish(*bot.playerFor(tunnel::game(), seed));
}

/// Someone weaves for so many steps, makes the changes before the steps they are listed for, and quits.
RunRecord quitRun(int steps, const std::map<int, Changes>& edits = {}) {
    Run run(RunSetup(tunnel::game(), tunnelValues(kNoItems)), 7);
    for (int step = 0; step <= steps; ++step) {
        if (edits.contains(step))
            run.edit(run.values().with(edits.at(step)));
        if (step < steps)
            run.step(weaving(7, step));
    }
    run.quit();
    return run.record();
}

RunRecord editedRun() {
    return quitRun(400, {{0, {"car.mass=900"}},
                         {50, {"movement.speed=12.3", "world.waveHeight=0.2"}},
                         {120, {"physics.fixedStep=0.005"}},
                         {200, {"view.fogDistance=77"}},
                         {400, {"movement.speed=5"}}});
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void aBotsRunReplaysWithoutTheBot() {
        for (const Bot& bot : humanLikeBots()) {
            for (const GameTime limit : {1s, 60s}) {
                const RunRecord record = botRun(bot, 3, limit);
                const Replay replay(record);
                QVERIFY(replay.matches());
                QVERIFY(replay.replayed() == record.result);
                QCOMPARE(replay.run().steps(), 0);
            }
        }
    }

    void quitAndEditedRunsReplay() {
        for (const RunRecord& record :
             {quitRun(0), quitRun(0, {{0, {"car.mass=900"}}}), quitRun(150), editedRun()}) {
            Replay replay(record);
            QVERIFY(replay.matches());
            replay.seek(GameTime::max());
            QVERIFY(replay.run().isOver());
            QCOMPARE(replay.run().record().result.outcome, kQuit.name);
            QVERIFY(replay.run().record().edits == record.edits);
            QVERIFY(!replay.step());
        }
    }

    void stepSaysWhenTheValuesChanged() {
        Replay replay(editedRun());
        QCOMPARE(replay.values().get("car.mass"), 900);
        std::vector<int> changedAt;
        while (!replay.run().isOver())
            if (replay.step())
                changedAt.push_back(replay.run().steps());
        QCOMPARE(changedAt, (std::vector{50, 120, 200, 400}));
    }

    void seekingAnywhereGivesWhatPlayingUpToThereDoes() {
        Replay replay(editedRun());
        std::vector<Run> played{replay.run()};
        while (!replay.run().isOver()) {
            replay.step();
            played.push_back(replay.run());
        }
        std::ranges::reverse(played);
        for (const Run& expected : played) {
            replay.seek(expected.time() - 1us);
            QVERIFY(replay.run().record().result == expected.record().result);
            QVERIFY(replay.values() == expected.values());
        }
    }

    void scoreTimesAreWhereTheScoreChanged() {
        std::size_t marks = 0;
        for (Seed seed = 1; seed <= 10; ++seed) {
            Replay replay(botRun(humanLikeBots().back(), seed));
            int score = 0;
            for (const GameTime time : replay.scoreTimes()) {
                replay.seek(time - replay.run().simulation().fixedStep());
                QCOMPARE(replay.run().record().result.score, score);
                replay.step();
                QVERIFY(replay.run().record().result.score != score);
                score = replay.run().record().result.score;
                ++marks;
            }
            QCOMPARE(score, replay.recorded().result.score);
        }
        QVERIFY(marks > 0);
    }

    void aTamperedRecordDoesNotMatch() {
        const std::vector<std::function<void(RunRecord&)>> tamperings{
            [](RunRecord& record) { record.inputs.append({}); },
            [](RunRecord& record) { record.inputs = {}; },
            [](RunRecord& record) { record.edits.clear(); },
            [](RunRecord& record) { record.edits[1].step -= 1; },
            [](RunRecord& record) { record.timeLimit = 1s; },
            [](RunRecord& record) {
                record.values = std::make_shared<const Values>(tunnelValues(kNoItems + kDrifty));
            },
            [](RunRecord& record) { ++record.result.score; },
            [](RunRecord& record) { ++record.result.fingerprint; }};
        for (const auto& tamper : tamperings) {
            RunRecord record = editedRun();
            tamper(record);
            const Replay replay(record);
            QVERIFY(!replay.matches());
            QVERIFY(replay.recorded().result == record.result);
        }
    }

    void inputAfterTheEndDoesNotMatch() {
        RunRecord record = botRun({}, 1);
        record.inputs.append({});
        QVERIFY(!Replay(record).matches());
    }

    void anyEditsReplay() {
        checkProperty(
            [](std::uint16_t seed, const std::vector<std::uint8_t>& stepsBetweenEdits) {
                Run run(RunSetup(tunnel::game(), tunnelValues()), seed);
                Seed edits = 0;
                for (const int steps : stepsBetweenEdits) {
                    run.edit(randomTunnelValues(seed + edits++, 0.05f));
                    for (int step = 0; step < steps % 8; ++step)
                        run.step(weaving(seed, run.steps()));
                }
                run.quit();

                Replay replay(run.record());
                RC_ASSERT(replay.matches());
                replay.seek(run.time() / 2);
                while (!replay.run().isOver())
                    replay.step();
                RC_ASSERT(replay.run().record().result == run.record().result);
                RC_ASSERT(replay.values() == run.values());
            },
            100);
    }
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "ReplayTest.moc"
