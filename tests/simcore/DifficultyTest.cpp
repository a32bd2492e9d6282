#include "tests/support/Tunnel.h"

#include <QTest>

#include <map>

using namespace feelbench;
using namespace feelbench::test;
using namespace feelbench::tunnel;

namespace {

using Kinds = std::map<std::int64_t, ItemKind>;

Kinds kindsIn(const Race& race, double from, double to) {
    Kinds kinds;
    for (const Item& item : itemsIn(race.items(), {from, to}))
        kinds[item.id] = item.kind;
    return kinds;
}

Kinds kindsWith(const Changes& changes) {
    return kindsIn(raceWith(changes), 0, 2000);
}

const Changes kOneBand{"bands.count=1", "bands.1.from=0"};

/// An obstacle at every place, with no gap for the car between them.
const Changes kWall{"world.startObstacleChance=1", "world.slots=60", "world.lanes=48"};
const Changes kPath{"path.guaranteed=true", "path.margin=0"};

/// Swings between very different levels every few seconds.
const Changes kRestless{"bands.count=4",       "bands.blend=1.5",        "bands.1.from=3",
                        "bands.1.speed=2",     "bands.1.obstacles=3",    "bands.2.from=7",
                        "bands.2.speed=0.5",   "bands.2.acceleration=4", "bands.2.gates=5",
                        "bands.3.from=8",      "bands.3.speed=1.6",      "bands.4.from=15",
                        "bands.4.obstacles=2", "bands.4.speed=0.7"};

/// Presses what the path says, and nothing else.
class PathFollower {
public:
    /// The steps survived, out of `steps`.
    int drive(Race& race, int steps) {
        for (int step = 0; step < steps; ++step) {
            const SafePath& path = race.items().path().value();
            if (const std::int64_t leg = path.legAt(race.travel().at.along); leg != leg_) {
                leg_ = leg;
                held_ = 0;
            }
            race.step(held_++ < race.course().swerve.heldSteps ? path.pressFor(leg_) : Input());
            if (race.ending())
                return step;
        }
        return steps;
    }

private:
    std::int64_t leg_ = -1;
    int held_ = 0;
};

bool idleDiesWithin(Race race, int steps) {
    for (int step = 0; step < steps && !race.ending(); ++step)
        race.step({});
    return race.ending().has_value();
}

} // namespace

class DifficultyTest : public QObject {
    Q_OBJECT

private slots:
    void speedBlendsInAtItsTime() {
        Race race =
            raceWith(kFlat + kNoItems + Changes{"bands.count=1", "bands.1.from=2", "bands.1.speed=3"});
        drive(race, 101);
        QCOMPARE(race.speed(), 10.0f);
        drive(race, 50);
        QCOMPARE(race.speed(), 20.0f);
        drive(race, 149);
        QCOMPARE(race.place().speed, 30.0);
        // 2 s at 10 m/s, 2 s at a mean of 20, and 2 s at 30.
        QVERIFY(std::abs(race.travel().at.along - 120) < 0.25);
    }

    void aBandByScoreWaitsForItsPoint() {
        const Changes gate = loneItem(ItemKind::Gate);
        Race race = raceWith(gate + Changes{"bands.count=1", "bands.by=score", "bands.blend=0",
                                            "bands.1.from=1", "bands.1.speed=2"},
                             seedWithItemAt(gate, 0));
        for (int step = 0; step < 400; ++step) {
            const float expected = race.score() == 0 ? 10 : 20;
            race.step({});
            QCOMPARE(race.speed(), expected);
        }
        QCOMPARE(race.score(), 1);
    }

    void stepsMayComeInAnyOrder() {
        const Bands bands = courseWith(Changes{"bands.count=3", "bands.1.from=50"})->tuning.bands;
        QCOMPARE(bands.stepAt(19, 0), Bands::kNone);
        QCOMPARE(bands.stepAt(20, 0), 1);
        QCOMPARE(bands.stepAt(49, 0), 2);
        QCOMPARE(bands.stepAt(500, 0), 0);
    }

    void aBandEqualsThePlainValuesThatItStandsFor() {
        const Changes steady{"world.obstacleChanceAcceleration=0"};
        QVERIFY(kindsWith(steady + kOneBand + Changes{"bands.1.obstacles=2", "bands.1.gates=0.5"}) ==
                kindsWith(steady + Changes{"world.startObstacleChance=2.5", "world.gateChance=16"}));
        QVERIFY(kindsWith(kOneBand + Changes{"bands.1.acceleration=2"}) ==
                kindsWith({"world.obstacleChanceAcceleration=0.4"}));
        QVERIFY(kindsWith(kOneBand + Changes{"bands.1.obstacles=0", "bands.1.gates=0"}).empty());
    }

    void stoppingTheAccelerationKeepsTheChanceThatWasReached() {
        // At 20 s the view ends 260 m in, which is in the third piece: N = 5 - 2 × 0.2.
        Race race = raceWith({"bands.count=1", "bands.blend=0", "bands.1.from=20", "bands.1.acceleration=0"});
        drive(race, 1100);
        const Race plain = raceWith({"world.startObstacleChance=4.6", "world.obstacleChanceAcceleration=0"});
        QVERIFY(kindsIn(race, 300, 3000) == kindsIn(plain, 300, 3000));
    }

    void noBandChangesWhatIsInView() {
        const Changes bySpeed{"spawnRules.count=1", "spawnRules.1.when=speed", "spawnRules.1.threshold=12",
                              "spawnRules.1.obstacles=0.3"};
        for (const Changes& level : {Changes{"world.slots=24"}, kHills, bySpeed}) {
            Race race = raceWith(level + kRestless + Changes{"bands.blend=12"});
            for (int step = 0; step < 1500; ++step) {
                const double along = race.travel().at.along;
                const Kinds seen = kindsIn(race, along - 50, along + 60);
                race.step({});
                QVERIFY(kindsIn(race, along - 50, along + 60) == seen);
            }
            const double along = race.travel().at.along;
            QVERIFY(kindsIn(race, along, along + 60) != kindsIn(raceWith(level), along, along + 60));
        }
    }

    void rulesForbidExactlyWhereTheirConditionHolds() {
        const Changes rules{"spawnRules.count=2",       "spawnRules.1.threshold=-3", "spawnRules.1.reach=6",
                            "spawnRules.1.obstacles=0", "spawnRules.2.when=slope",   "spawnRules.2.is=above",
                            "spawnRules.2.threshold=5", "spawnRules.2.gates=0"};
        const Race plain = raceWith(kHills);
        const Terrain& terrain = plain.course().terrain;
        const double spacing = terrain.ringSpacing();
        Kinds expected;
        for (const Item& item : itemsIn(plain.items(), {0, 2000})) {
            const auto rise = [&](int rings) {
                return -terrain.radiusAt({item.at.along + rings * spacing, item.at.angle});
            };
            const auto isCrest = [&](int ring) {
                return (rise(ring - 1) - 2 * rise(ring) + rise(ring + 1)) / (spacing * spacing) < -0.03;
            };
            const bool forbidden = item.kind == ItemKind::Gate ? (rise(1) - rise(-1)) / (2 * spacing) > 0.05
                                                               : isCrest(0) || isCrest(-1) || isCrest(-2);
            if (!forbidden)
                expected[item.id] = item.kind;
        }
        QVERIFY(expected.size() > 100 && expected.size() + 20 < kindsWith(kHills).size());
        QVERIFY(kindsWith(kHills + rules) == expected);
    }

    void aSpeedRuleScalesOnlyPastItsThreshold() {
        const Changes rule{"spawnRules.count=1", "spawnRules.1.when=speed", "spawnRules.1.is=above",
                           "spawnRules.1.threshold=15", "spawnRules.1.gates=4"};
        QVERIFY(kindsWith(rule) == kindsWith({}));
        QVERIFY(kindsWith(rule + kOneBand + Changes{"bands.1.speed=2"}) == kindsWith({"world.gateChance=2"}));
    }

    void thePathOnlyRemovesItems() {
        for (const Changes& level : {Changes(), kHills, kWall}) {
            const Kinds all = kindsWith(level);
            const Kinds left = kindsWith(level + kPath);
            QVERIFY(std::ranges::includes(all, left));
            QVERIFY(left.size() < all.size() && left.size() > all.size() * 0.7);
        }
    }

    void thePathCanBeDrivenThroughAWallButNotStraight() {
        const std::array settings{
            Changes(),
            kRestless,
            kHills + kWall + Changes{"world.spawnRule=slots"},
            Changes{"world.startObstacleChance=10000", "world.gateChance=1", "gate.width=5"},
            Changes{"movement.speed=60", "world.waveHeight=0.1", "path.straightTime=0"},
            Changes{"input.gravity=0"},
            Changes{"input.sensitivity=0.5", "car.rotateSpeed=20", "input.snap=false"},
            Changes{"movement.rotateSpeed=400", "physics.fixedStep=0.05", "world.waveHeight=0"},
        };
        for (const Changes& setting : settings) {
            for (Seed seed = 0; seed < 3; ++seed) {
                const Values values = tunnelValues(kWall + kPath + setting);
                Race race(courseWith(values), seed);
                QVERIFY2(idleDiesWithin(race, 1500), describeChanges(values).c_str());
                QVERIFY2(PathFollower().drive(race, 2000) == 2000, describeChanges(values).c_str());
            }
        }
    }

    void nothingStandsOnThePathWhateverTheValues() {
        for (Seed seed = 0; seed < 60; ++seed) {
            const Values values =
                randomTunnelValues(seed, 0.15f).with(kFlat + kPath + Changes{"world.startObstacleChance=1"});
            Race race(courseWith(values), seed);
            PathFollower().drive(race, 600);
            QVERIFY2(race.ending().value_or(Ending::Flip) == Ending::Flip, describeChanges(values).c_str());
        }
    }

    void afterAnEditThePathStartsFromTheCar() {
        Race race = raceWith(kNoItems);
        drive(race, 200, Input::of(Button::Left));
        drive(race, 50);
        for (const Changes& edit : {Changes(), Changes{"movement.speed=25"}, kRestless}) {
            race.retune(tunnelValues(kWall + kPath + edit));
            PathFollower follower;
            QCOMPARE(follower.drive(race, 500), 500);
            while (race.steering().yaw != 0)
                QCOMPARE(follower.drive(race, 1), 1);
        }
    }
};

QTEST_APPLESS_MAIN(DifficultyTest)
#include "DifficultyTest.moc"
