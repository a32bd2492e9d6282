#include "tests/support/Near.h"
#include "tests/support/Tunnel.h"
#include "tests/textbook/BulletShapes.h"
#include "tests/textbook/TextbookPort.h"

#include <set>

using namespace feelbench;
using namespace feelbench::test;
using namespace feelbench::tunnel;

namespace {

/// An idle race that has ended, or else passed a lone item `offset` metres to its right.
Race drivePast(ItemKind kind, double offset, const Changes& more = {}) {
    const Changes changes = loneItem(kind) + more;
    Race race = raceWith(changes, seedWithItemAt(changes, offset));
    while (!race.ending() && race.place().distance < 100)
        race.step({});
    return race;
}

/// Asks Bullet about every item near a step's path, at any angle.
class SecondOpinion {
public:
    explicit SecondOpinion(const Race& race) : course_(race.course()), items_(race.items()) {}

    /// The items of a kind that come within `gap` of the car at some point of the step.
    std::set<std::int64_t> itemsWithin(float gap, ItemKind kind, const CarPose& from, const CarPose& to) {
        constexpr int kPoses = 8;
        std::set<std::int64_t> touched;
        for (const Item& item : itemsIn(items_, {from.at.along - 2, to.at.along + 2})) {
            const Transform itemPose = itemToTunnel(course_.terrain, item.at, item.at.along);
            for (int pose = 0; pose <= kPoses && item.kind == kind; ++pose) {
                const Transform carPose =
                    blend(from, to, static_cast<float>(pose) / kPoses).toTunnel(item.at.along);
                if (carPose.getOrigin().distance(itemPose.getOrigin()) < 5 &&
                    bullet_.areWithin(gap, car_, carPose, kind == ItemKind::Gate ? gate_ : obstacle_,
                                      itemPose))
                    touched.insert(item.id);
            }
        }
        return touched;
    }

private:
    const Course& course_;
    const ItemField& items_;
    ContactTest bullet_;
    HullsShape car_{std::array{course_.car.body, course_.car.cabin}};
    HullsShape obstacle_{course_.obstacle.parts};
    HullsShape gate_{course_.gate.parts};
};

constexpr float kClearlyOverlapping = -0.01f; // m
constexpr float kNearlyTouching = 0.05f;      // m

} // namespace

class EncountersTest : public QObject {
    Q_OBJECT

private slots:
    void anObstacleInThePathEndsTheRunAndOneBesideItDoesNot() {
        const Race hit = drivePast(ItemKind::Obstacle, 0);
        QVERIFY(hit.ending() == Ending::Obstacle);
        VERIFY_NEAR(hit.place().distance, hit.course().terrain.pieceLength() / 2 - 1.2, 0.25);
        QVERIFY(drivePast(ItemKind::Obstacle, -1.6).ending() == Ending::Obstacle);
        QVERIFY(!drivePast(ItemKind::Obstacle, 2.2).ending());
    }

    void aGateScoresOnce() {
        for (const char* speed : {"movement.speed=0.5", "movement.speed=10"}) {
            const Race race = drivePast(ItemKind::Gate, 0.2, {speed});
            QVERIFY(!race.ending());
            QCOMPARE(race.score(), 1);
        }
    }

    void aGateScoresOnlyThroughItsTrigger() {
        const Changes wide{"gate.width=5", "gate.opening=4.6"};
        QCOMPARE(drivePast(ItemKind::Gate, 0.4, wide).score(), 1);
        const Race offCentre = drivePast(ItemKind::Gate, 1, wide);
        QVERIFY(!offCentre.ending());
        QCOMPARE(offCentre.score(), 0);
    }

    void aFrameEndsTheRunAndScoresNothingEvenWithTheTrigger() {
        const Race race = drivePast(ItemKind::Gate, 0.8, {"gate.triggerWidth=1.5"});
        QVERIFY(race.ending() == Ending::GateFrame);
        QCOMPARE(race.score(), 0);
    }

    void aFrameThatDoesNotKillJoltsTheCarOnceAndForfeitsThePoint() {
        const Changes changes =
            loneItem(ItemKind::Gate) + Changes{"game.gateFrameKills=false", "gate.triggerWidth=1.5"};
        Race race = raceWith(changes, seedWithItemAt(changes, 0.8));
        int jolts = 0;
        for (int step = 0; step < 500; ++step) {
            race.step({});
            QVERIFY(!race.ending());
            if (race.lastEncounter().hitGateFrame) {
                ++jolts;
                VERIFY_NEAR(race.car().chassis().verticalSpeed(), 2.5, 0.01);
            }
        }
        QCOMPARE(jolts, 1);
        QCOMPARE(race.score(), 0);
    }

    void nothingIsPassedThroughAtAnySpeed() {
        for (const int speed : {1, 7, 33, 100, 171, 200}) {
            for (const char* step : {"physics.fixedStep=0.02", "physics.fixedStep=0.1"}) {
                const Changes fast{fmt::format("movement.speed={}", speed), step, "gate.depth=0.05",
                                   "obstacle.depth=0.05"};
                QVERIFY(drivePast(ItemKind::Obstacle, 0, fast).ending() == Ending::Obstacle);
                QVERIFY(drivePast(ItemKind::Gate, 1, fast).ending() == Ending::GateFrame);
                QCOMPARE(drivePast(ItemKind::Gate, 0, fast).score(), 1);
            }
        }
    }

    void nothingIsPassedThroughSidewaysAtAnyRollRate() {
        Race race = raceWith(loneItem(ItemKind::Obstacle) +
                             Changes{"movement.speed=1", "movement.rotateSpeed=720",
                                     "movement.rotationAngle=1", "world.dimensions.x=256", "world.scale=0.1",
                                     "world.dimensions.y=192", "obstacle.width=0.2"});
        const double obstacleAt = race.course().terrain.pieceLength() / 2;
        while (!race.ending() && race.place().distance < obstacleAt)
            race.step(race.place().distance > obstacleAt - 3 ? Input::of(Button::PointerRight) : Input());
        QVERIFY(race.ending() == Ending::Obstacle);
    }

    void aCarThrownToTheCeilingHitsWhatHangsThere() {
        const Changes changes = loneItem(ItemKind::Obstacle);
        const Race race = raceWith(changes, seedWithItemAt(changes, 12.8 * kFullTurn / 2));
        Encounters encounters;
        bool hit = false;
        for (int step = 0; step < 500; ++step)
            hit |= encounters
                       .step(race.course(), race.items(), {{step * 0.2, 0}, 12.3f},
                             {{step * 0.2 + 0.2, 0}, 12.3f})
                       .hitObstacle;
        QVERIFY(hit);
    }

    void restingBetweenItemsMissesNothing() {
        int events = 0;
        for (Seed seed = 0; seed < 300; ++seed) {
            const Values values =
                seed < 20 ? tunnelValues(seed % 2 == 0 ? kHills : Changes()) : randomTunnelValues(seed, 0.1f);
            Race race(courseWith(values), seed);
            Encounters restless;
            for (int step = 0; step < 600; ++step) {
                const CarPose before = race.pose();
                race.step(weaving(seed, step));
                restless.lookAgain(race.course().topSpeed);
                const Encounter expected = restless.step(race.course(), race.items(), before, race.pose());
                const Encounter& actual = race.lastEncounter();
                QVERIFY2(actual.hitObstacle == expected.hitObstacle && actual.points == expected.points &&
                             actual.hitGateFrame == expected.hitGateFrame,
                         describeChanges(values).c_str());
                events += expected.hitObstacle + expected.hitGateFrame + expected.points;
            }
        }
        QVERIFY(events > 1000);
    }

    void theCarHitsWhatBulletSaysItHits() {
        const Changes narrow{"world.dimensions.x=10", "world.lanes=4", "movement.rotateSpeed=90"};
        for (const Changes& changes : {Changes(), kHills, narrow}) {
            Race race = raceWith(changes + Changes{"world.gateChance=2"});
            SecondOpinion bullet(race);
            int obstacleSteps = 0;
            std::size_t frameHits = 0;
            std::set<std::int64_t> framesOverlapped;
            for (int step = 0; step < 5000; ++step) {
                const CarPose from = race.pose();
                race.step(weaving(1, step));
                const Encounter& ours = race.lastEncounter();
                const float gap = ours.hitObstacle ? kNearlyTouching : kClearlyOverlapping;
                QCOMPARE(ours.hitObstacle,
                         !bullet.itemsWithin(gap, ItemKind::Obstacle, from, race.pose()).empty());
                obstacleSteps += ours.hitObstacle;

                framesOverlapped.merge(
                    bullet.itemsWithin(kClearlyOverlapping, ItemKind::Gate, from, race.pose()));
                if (ours.hitGateFrame)
                    frameHits +=
                        bullet.itemsWithin(kNearlyTouching, ItemKind::Gate, from, race.pose()).size();
                QVERIFY(frameHits >= framesOverlapped.size());
            }
            QVERIFY(obstacleSteps > 20 && framesOverlapped.size() > 2);
        }
    }

    void idleRunsLastAsLongAsInTheTextbookPort() {
        const RunSetup setup(game(), tunnelValues(), toGameTime(20));
        int alike = 0;
        for (Seed seed = 0; seed < 20; ++seed) {
            IdlePlayer idle;
            const double seconds = toSeconds(Run(setup, seed).finish(idle).result.duration);
            alike += std::abs(playTextbook(setup.values(), seed, 1, 20) - seconds) < 0.2;
        }
        QVERIFY(alike >= 17); // the two suspensions differ, so a graze can go either way
    }
};

QTEST_APPLESS_MAIN(EncountersTest)
#include "EncountersTest.moc"
