#include "tests/support/Near.h"
#include "tests/support/Tunnel.h"

using namespace feelbench;
using namespace feelbench::test;
using namespace feelbench::tunnel;

namespace {

/// Flat ground of 31 × 71 vertices a piece, as in the published game.
const Changes kPublishedGrid = kFlat + Changes{"world.spawnRule=perVertex",
                                               "world.dimensions.x=30",
                                               "world.dimensions.y=70",
                                               "world.safeDistance=0",
                                               "world.obstacleChanceAcceleration=0",
                                               "world.startObstacleChance=50"};

double itemsPerPiece(const Changes& changes) {
    constexpr int kPieces = 2000;
    const auto course = courseWith(kPublishedGrid + changes);
    const double length = course->terrain.pieceLength();
    return static_cast<double>(
               itemsIn(ItemField(*course, 1), {length - 0.1, (kPieces + 1) * length - 0.1}).size()) /
           kPieces;
}

Race pastALoneGate(const Changes& more, double offset = 0.2) {
    const Changes changes = loneItem(ItemKind::Gate) + more;
    Race race = raceWith(changes, seedWithItemAt(changes, offset));
    while (!race.ending() && race.place().distance < 100)
        race.step({});
    return race;
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void overshootFallsAsThePublishedLoopDoes() {
        for (const auto& [start, step] : {std::pair(110, 10), {50, 1}, {47, 4}, {5, 3}, {3, 1}}) {
            const Tuning::Spawn spawn{.startChance = static_cast<float>(start),
                                      .chanceAcceleration = static_cast<float>(step),
                                      .minChance = 5,
                                      .overshoot = true};
            for (int piece = 0, chance = start; piece<60; ++piece, chance -= chance> 5 ? step : 0)
                QCOMPARE(obstacleChanceOf(spawn, piece), static_cast<float>(chance));
        }
    }

    void eachVertexIsAPlace() {
        constexpr double kNoise = 0.5; // three standard errors
        VERIFY_NEAR(itemsPerPiece({}), 28 * 70 / 50.0, kNoise);
        VERIFY_NEAR(itemsPerPiece({"world.clearColumns=false"}), 30 * 70 / 50.0, kNoise);
        VERIFY_NEAR(itemsPerPiece({"world.clearColumns=false", "world.doubleSeams=true"}), 2201 / 50.0,
                    kNoise);
    }

    void aGateAddsSpeedAndChangesLaterPieces() {
        Race race = pastALoneGate({"gate.addsSpeed=1.5"});
        QCOMPARE(race.score(), 1);
        QCOMPARE(race.speed(), 11.5f);

        const auto course = courseWith(kPublishedGrid + Changes{"gate.lowersChance=49"});
        const double length = course->terrain.pieceLength();
        ItemField field(*course, 1);
        field.buildAhead(length, 1);
        QVERIFY(itemsIn(field, {length - 0.1, 2 * length - 0.1}).size() < 100);
        QCOMPARE(itemsIn(field, {2 * length - 0.1, 3 * length - 0.1}).size(), 28U * 70U);
    }

    void aTouchScoresThoughTheFrameIsHit() {
        const Changes wideTrigger{"game.gateFrameKills=false", "gate.triggerWidth=1.5"};
        QCOMPARE(pastALoneGate(wideTrigger, 0.8).score(), 0);
        QCOMPARE(pastALoneGate(wideTrigger + Changes{"gate.scoresOnTouch=true"}, 0.8).score(), 1);
    }

    void aFlipNeedNotKill() {
        const Changes wild = kNoItems + Changes{"world.waveHeight=3", "movement.speed=40",
                                                "car.pitchDamping=0", "car.rollDamping=0"};
        for (const bool kills : {true, false}) {
            Race race = raceWith(wild + Changes{kills ? "game.flipKills=true" : "game.flipKills=false"});
            for (int step = 0; step < 5000 && !race.ending(); ++step)
                race.step(weaving(1, step));
            QCOMPARE(race.ending() == Ending::Flip, kills);
        }
    }

    void fullInputRollsAtTheRollSpeedWhateverTheCarsAngle() {
        for (const char* angle : {"car.rotationAngle=10", "car.rotationAngle=50"}) {
            const Tuning tuning = courseWith({angle, "movement.rollByCarAngle=true"})->tuning;
            VERIFY_NEAR(degrees(rollRateAt(tuning, tuning.steering.maxYaw)), 30, 1e-3);
        }
    }

    void theOtherDiagonalJoinsTheOtherCorners() {
        for (const bool other : {false, true}) {
            const Terrain terrain(
                {.columns = 400, .perlinScale = 0.9f, .waveHeight = 3, .otherDiagonal = other}, 0);
            for (int ring = 1; ring < 20; ++ring) {
                const Vec3 middle =
                    (terrain.vertex(ring, other ? 8 : 7) + terrain.vertex(ring + 1, other ? 7 : 8)) / 2;
                VERIFY_NEAR(terrain.radiusAt({terrain.alongOf(ring) + terrain.ringSpacing() / 2,
                                              std::atan2(middle.x(), -middle.y())}),
                            middle.length(), 2e-3);
            }
        }
    }
};

QTEST_GUILESS_MAIN(VariantsTest)
#include "VariantsTest.moc"
