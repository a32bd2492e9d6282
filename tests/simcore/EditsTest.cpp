#include "tests/support/Near.h"
#include "tests/support/Tunnel.h"

using namespace feelbench;
using namespace feelbench::test;
using namespace feelbench::tunnel;

namespace {

const Changes kCrowded{"world.spawnRule=perVertex", "world.startObstacleChance=1"};

void weave(Run& run, int steps) {
    for (int step = 0; step < steps; ++step)
        run.step(weaving(2, run.steps()));
}

Race raceUnderWay(const Changes& changes, int steps) {
    Race race = raceWith(changes);
    for (int step = 0; step < steps; ++step)
        race.step(weaving(2, step));
    return race;
}

double piecesDone(const Race& race) {
    return race.travel().at.along / race.course().terrain.pieceLength();
}

float clearanceOf(const Race& race) {
    return race.pose().height + race.course().terrain.radiusAt(race.travel().at);
}

/// Steps until the race ends, or `most` if it does not.
int stepsSurvived(Race& race, int most) {
    for (int step = 0; step < most; ++step)
        if (race.step(weaving(2, step)).ending != StepResult::kStillPlaying)
            return step;
    return most;
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void aRebuiltTunnelKeepsThePieceFractionAngleAndClearance() {
        for (const Changes& edit : {Changes{"world.scale=1.7"}, Changes{"world.dimensions.x=12"},
                                    Changes{"world.dimensions.y=9"}, Changes{"world.waveHeight=6"}, kHills}) {
            const Race before = raceUnderWay(kNoItems, 1500);
            Race after = before;
            after.retune(tunnelValues(edit));
            VERIFY_NEAR(piecesDone(after), piecesDone(before), 1e-9);
            QCOMPARE(after.travel().at.angle, before.travel().at.angle);
            VERIFY_NEAR(clearanceOf(after), clearanceOf(before), 1e-4);
        }
    }

    void theGroundChangesUnderTheCarAtOnce() {
        Race race = raceUnderWay(kNoItems, 100);
        race.retune(tunnelValues(kNoItems + kFlat));
        drive(race, 200);
        VERIFY_NEAR(race.car().chassis().verticalSpeed(), 0, 1e-3);
    }

    void aRebuildClearsOneSecondOfThePathAndNoMore() {
        Race race = raceUnderWay(kNoItems, 500);
        race.retune(tunnelValues(kCrowded));
        const int steps = stepsSurvived(race, 100);
        QVERIFY2(steps >= 50 && steps < 80, std::to_string(steps).c_str());
    }

    void theClearedSecondLastsThroughALaterChangeOfSpeed() {
        Race race = raceUnderWay(kNoItems, 500);
        race.retune(tunnelValues(kCrowded));
        drive(race, 10);
        race.retune(tunnelValues(kCrowded + Changes{"movement.speed=100"}));
        QVERIFY(stepsSurvived(race, 100) >= 40);
    }

    void anEditThatMovesNothingClearsNothing() {
        Race race = raceUnderWay(kCrowded, 120);
        const std::size_t ahead = itemsIn(race.items(), {24, 40}).size();
        race.retune(tunnelValues(kCrowded + Changes{"car.mass=500", "movement.speed=20"}));
        QVERIFY(ahead > 0);
        QCOMPARE(itemsIn(race.items(), {24, 40}).size(), ahead);
    }

    void noRebuildKillsTheCarWithinASecond() {
        for (Seed seed = 0; seed < 1000; ++seed) {
            Race race =
                raceUnderWay(kNoItems + (seed % 2 == 0 ? kHills : Changes()), static_cast<int>(seed % 300));
            const Values values = randomTunnelValues(seed, 0.2f);
            race.retune(values);
            const auto steps = static_cast<int>(1 / race.course().stepSeconds);
            QVERIFY2(stepsSurvived(race, steps) == steps, describeChanges(values).c_str());
        }
    }

    void draggingASliderNeverKillsTheCar() {
        Race race = raceWith({});
        Values values = tunnelValues();
        for (int step = 0; step < 1000; ++step) {
            values.set("world.waveHeight", 4 + 4 * std::sin(step / 40.0));
            race.retune(values);
            QCOMPARE(race.step(weaving(2, step)).ending, StepResult::kStillPlaying);
        }
    }

    void aGateThatTheCarIsInStillScoresAfterAnEdit() {
        const Changes changes = loneItem(ItemKind::Gate);
        for (const char* edit : {"car.mass=300", "world.scale=1.2"}) {
            Race race = raceWith(changes, seedWithItemAt(changes, 0));
            drive(race, 302);
            QCOMPARE(race.score(), 0);
            race.retune(tunnelValues(changes + Changes{edit}));
            drive(race, 20);
            QCOMPARE(race.score(), 1);
        }
    }

    void severalEditsInOneStepEqualTheLastAlone() {
        const RunSetup setup(game(), tunnelValues());
        const Values last = tunnelValues({"world.perlinScale=0.9", "movement.speed=14"});
        Run once(setup, 1);
        Run often(setup, 1);
        weave(once, 60);
        weave(often, 60);
        once.edit(last);
        for (const Values& values : {tunnelValues(kHills), tunnelValues({"world.scale=3"}), last})
            often.edit(values);
        weave(once, 500);
        weave(often, 500);
        QCOMPARE(often.record().edits.size(), 2);
        QVERIFY(often.record().edits == once.record().edits && often.record().result == once.record().result);
    }

    void anEditTakenBackOrOnlyToTheLookLeavesTheRunUnedited() {
        const RunSetup setup(game(), tunnelValues());
        Run plain(setup, 1);
        Run touched(setup, 1);
        weave(plain, 500);
        weave(touched, 60);
        touched.edit(tunnelValues(kHills));
        touched.edit(tunnelValues({"camera.height=5"}));
        weave(touched, 440);
        QVERIFY(touched.record().result == plain.record().result && !touched.record().result.edited);
    }

    void aRefusedEditChangesNothing() {
        Run run(RunSetup(game(), tunnelValues()), 1);
        Values unplayable = tunnelValues();
        unplayable.set("world.waveHeight", 50);
        QVERIFY_THROWS_EXCEPTION(InputError, run.edit(unplayable));
        QVERIFY(run.record().edits.empty() && !run.record().result.edited);
    }

    void anEditedRunReplaysFromItsRecord() {
        const RunSetup setup(game(), tunnelValues());
        Run original(setup, 1);
        for (const Changes& edit : {kDrifty, Changes{"physics.fixedStep=0.01"}, kHills, Changes()}) {
            weave(original, 40);
            original.edit(tunnelValues(edit));
        }
        weave(original, 5000);
        const RunRecord& record = original.record();
        QVERIFY(record.result.edited && original.isOver());

        Run replay(setup, record.seed);
        Values values = *record.values;
        for (int step = 0; step < record.inputs.steps(); ++step) {
            for (const Edit& edit : record.edits)
                if (edit.step == step)
                    values.set(edit.param, edit.value);
            replay.edit(values);
            replay.step(record.inputs.at(step));
        }
        QVERIFY(replay.record().result == record.result);
    }
};

QTEST_APPLESS_MAIN(EditsTest)
#include "EditsTest.moc"
