#include "simcore/games/Registry.h"
#include "tests/simcore/ExtremeRun.h"
#include "tests/support/Tunnel.h"
#include "tests/support/WatchedRun.h"

#include <QTest>

using namespace feelbench;
using namespace feelbench::test;

namespace {

/// A place at every vertex of the finest grid: 1,630 to a metre.
const Changes kFinestGrid{"world.dimensions.x=512", "world.scale=0.1", "world.spawnRule=perVertex"};

/// Four rules that read 60 m of ground each, and of which the last forbids every item.
Changes farReachingRules() {
    Changes changes{"spawnRules.count=4", "spawnRules.4.threshold=1000", "spawnRules.4.when=slope",
                    "spawnRules.4.obstacles=0", "spawnRules.4.gates=0"};
    for (int rule = 1; rule <= 4; ++rule)
        changes.push_back(fmt::format("spawnRules.{}.reach=60", rule));
    for (int rule = 1; rule <= 3; ++rule)
        changes.push_back(fmt::format("spawnRules.{}.threshold=-1000", rule));
    return changes;
}

QString refusalOf(const Values& values) {
    try {
        values.checkRules();
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

Values unchecked(const Changes& changes) {
    Values values = tunnelValues();
    for (const std::string& change : changes)
        values.setText(change.substr(0, change.find('=')), change.substr(change.find('=') + 1));
    return values;
}

} // namespace

class ExtremesTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsSoundAnywhereWithinItsLimits_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Changes>("pinned");
        for (const GameDescription* game : builtInGames())
            QTest::newRow(game->info().id.c_str()) << QString::fromStdString(game->info().id) << Changes();
        // Left to chance, the first item is mostly further off than a run gets.
        QTest::newRow("among items") << "tunnel"
                                     << Changes{"world.safeDistance=2", "game.gateFrameKills=false"};
    }

    /// FEELBENCH_EXTREME_RUNS raises the number of runs for a soak.
    void aGameIsSoundAnywhereWithinItsLimits() {
        QFETCH(QString, id);
        QFETCH(Changes, pinned);
        const GameDescription& game = findGame(builtInGames(), id.toStdString());
        const int runs = std::max(24, qEnvironmentVariableIntValue("FEELBENCH_EXTREME_RUNS"));
        Totals totals;
        try {
            for (Seed seed = 0; seed < runs; ++seed)
                ExtremeRun(game, pinned, seed, totals).play(400);
        } catch (const ExtremeRun::Failure& failure) {
            qWarning().noquote() << failure.what();
            QFAIL("see the warning");
        }
        qInfo().noquote() << fmt::format("{} runs, {} steps, {} edits, {} frames, {} refusals", totals.runs,
                                         totals.steps, totals.edits, totals.frames, totals.refusals)
                                 .c_str();
        QVERIFY(totals.edits > 0 && totals.steps > 20 * std::int64_t{runs});
    }

    void itemsTooDenseToPlayAreRefusedWithTheReason() {
        const Changes tinyLegs{"path.guaranteed=true",    "path.straightTime=0", "movement.speed=0.5",
                               "physics.fixedStep=0.001", "obstacle.depth=20",   "obstacle.width=20"};
        for (const Changes& changes : {farReachingRules() + Changes{"movement.speed=200"}, tinyLegs}) {
            const QString refusal = refusalOf(unchecked(kFinestGrid + changes));
            QVERIFY2(refusal.contains("too dense to play: 1630 places a metre (world.dimensions.x"),
                     qPrintable(refusal));
        }
    }

    void nothingThatTheSlidersReachIsTooDense() {
        for (Seed seed = 0; seed < 1500; ++seed) {
            const Values values = scrambled(tunnelValues(), 1, Spread::Slider, Draw(seed));
            QVERIFY2(!refusalOf(values).contains("too dense"), describeChanges(values).c_str());
        }
        for (const Changes& changes : {Changes{"physics.fixedStep=0.001"}, {"movement.speed=200"}})
            QCOMPARE(refusalOf(unchecked(kFinestGrid + changes)), "");
    }

    void noStepTakesMoreWorkThanWasReckonedWith() {
        const Values crowded =
            tunnelValues({"world.lanes=256", "world.slots=256", "world.startObstacleChance=1"});
        for (Seed seed = 0; seed < 60; ++seed) {
            const Values values =
                anyPlayableValues(crowded, Draw(seed)).with(Changes{"world.safeDistance=0"});
            tunnel::Race race(courseWith(values), seed);
            const double reckoned = tunnel::Workload(race.course()).inAStep;
            const WorkMeter all;
            for (int step = 0; step < 40 && all.spent() < 1'000'000; ++step) {
                const WorkMeter one;
                race.step(weaving(seed, 5 * step));
                // It reckons with averages, which a few items can exceed by luck.
                QVERIFY2(static_cast<double>(one.spent()) < 1.2 * reckoned + 20'000,
                         describeChanges(values).c_str());
            }
        }
    }

    void theFinestGroundIsDrawnOnlySoFar() {
        WatchedRun watched(tunnel::game(),
                           tunnelValues(kFinestGrid + kNoItems + Changes{"view.fogDistance=400"}), 1);
        std::size_t vertices = 0;
        for (const DrawBatch& batch : watched.frame().batches)
            vertices += batch.finish == Finish::Ground ? batch.mesh->size() : 0;
        constexpr std::size_t kInAMetre = 6 * std::size_t{1630};
        QVERIFY(vertices > 120 * kInAMetre && vertices < 200 * kInAMetre);
    }

    /// With nothing to find, no count of items ends the search.
    void eyesGiveUpOnAnEndlessSearch() {
        const Values values = tunnelValues(kFinestGrid + farReachingRules() +
                                           Changes{"world.showItemDistance=10000", "world.safeDistance=0"});
        const Run run(RunSetup(tunnel::game(), values), 1);
        const std::unique_ptr<Presenter> presenter = tunnel::game().makePresenter(values);
        presenter->cutTo(run.simulation());

        const WorkMeter meter;
        Scene scene;
        presenter->present(run.simulation(), {}, scene);
        tunnel::game().makeBot({.lookAhead = 10}, 1)->decide(run.simulation());
        QVERIFY(meter.spent() > 1'000'000 && meter.spent() < 20'000'000);
    }
};

QTEST_APPLESS_MAIN(ExtremesTest)
#include "ExtremesTest.moc"
