#include "simcore/base/Hash.h"
#include "simcore/players/HumanLimits.h"
#include "tests/support/Tunnel.h"
#include "tests/support/WatchedRun.h"

#include <QTest>

using namespace feelbench;
using namespace feelbench::test;

namespace {

/// Between them these reach every rule: jumps, jolts, points, crashes, dense pieces and both cameras.
const std::array kSettings{
    Changes(),
    kHills + Changes{"camera.mode=orbit", "camera.crashShake=2", "camera.widening=1"},
    Changes{"world.startObstacleChance=10000", "world.gateChance=1", "game.gateFrameKills=false"},
    Changes{"world.dimensions.y=8", "world.slots=1", "world.obstacleChanceAcceleration=0.4"},
};

/// A band or a rule can matter only once it is in use and multiplies something, and some variants seldom do.
Changes switchOn(const Param& param) {
    if (param.key.starts_with("path."))
        return {"path.guaranteed=true"};
    if (param.key == "game.flipKills")
        return kNoItems +
               Changes{"world.waveHeight=3", "movement.speed=40", "car.pitchDamping=0", "car.rollDamping=0"};
    if (param.key == "world.overshoot" || param.key == "world.doubleSeams")
        return {"world.spawnRule=perVertex", "world.dimensions.y=2", "world.startObstacleChance=200",
                "world.obstacleChanceAcceleration=70", "world.minObstacleChance=100"};
    const bool isBand = param.key.starts_with("bands.");
    if (!isBand && !param.key.starts_with("spawnRules."))
        return {};
    const char digit = param.key[param.key.find('.') + 1];
    const std::string number(1, std::isdigit(digit) != 0 ? digit : '1');
    if (isBand)
        return {"bands.count=" + number, "bands." + number + ".from=1", "bands." + number + ".speed=1.2"};
    return {"spawnRules.count=" + number, "spawnRules." + number + ".obstacles=0.5"};
}

constexpr int kSeeds = 3;
constexpr int kSteps = 1000;

/// Nothing at first, then keys, and now and then a slight tilt of the stick.
Input inputAt(Seed seed, int step) {
    if (step < 50)
        return {};
    return step % 200 < 20 ? Input{.stickX = 20} : weaving(seed, step);
}

std::uint64_t fingerprintOf(const Values& values, Seed seed) {
    Run run(RunSetup(tunnel::game(), values), seed);
    while (!run.isOver() && run.steps() < kSteps)
        run.step(inputAt(seed, run.steps()));
    return run.record().result.fingerprint;
}

std::uint64_t botsFingerprintOf(const Values& values, Seed seed) {
    Run run(RunSetup(tunnel::game(), values), seed);
    const std::unique_ptr<Player> bot = tunnel::game().makeBot({}, seed);
    while (!run.isOver() && run.steps() < kSteps)
        run.step(bot->decide(run.simulation()));
    return run.record().result.fingerprint;
}

std::uint64_t hashScene(const Scene& scene, std::uint64_t hash) {
    hash = hashValue(scene.lighting, hashValue(scene.camera, hash));
    for (const DrawBatch& batch : scene.batches) {
        hash = hashValue(batch.mesh->front(), hashValue(batch.finish, hash));
        hash = hashBytes(std::as_bytes(std::span(batch.instances)), hash);
    }
    for (const Sound& cue : scene.cues)
        hash = hashValue(cue.volume, hash);
    return hashValue(scene.loop.volume, hashValue(scene.endingShown, hash));
}

struct Showing {
    std::uint64_t scenes = 0;
    std::uint64_t fingerprint = 0;
};

/// A whole run at five frames a second, and the second after its end.
Showing show(const Values& values, Seed seed) {
    WatchedRun watched(tunnel::game(), values, seed);
    std::uint64_t scenes = 0;
    while (!watched.run().isOver() && watched.run().steps() < kSteps) {
        for (int step = 0; step < 10; ++step)
            watched.step(inputAt(seed, watched.run().steps()));
        scenes = hashScene(watched.frame(0.2f), scenes);
    }
    for (int frame = 0; frame < 5; ++frame)
        scenes = hashScene(watched.frame(0.2f), scenes);
    return {scenes, watched.run().record().result.fingerprint};
}

/// One parameter at each end of its slider, as far as that is playable and a change.
std::vector<Values> variationsOf(const Values& values, std::size_t index) {
    std::vector<Values> variations;
    const Range slider = values.schema()[index].slider;
    for (const double value : {slider.max, slider.min}) {
        Values varied = values;
        varied.set(index, value);
        try {
            varied.checkRules();
        } catch (const InputError&) {
            continue;
        }
        if (varied != values)
            variations.push_back(varied);
    }
    return variations;
}

/// Whether `differ(values, variation, seed)` holds anywhere.
template <class Differ>
bool changesSomething(std::size_t index, Differ differ) {
    for (const Changes& setting : kSettings) {
        const Values values = tunnelValues(setting + switchOn(tunnel::game().schema()[index]));
        for (const Values& variation : variationsOf(values, index))
            for (Seed seed = 0; seed < kSeeds; ++seed)
                if (differ(values, variation, seed))
                    return true;
    }
    return false;
}

} // namespace

class EveryParameterTest : public QObject {
    Q_OBJECT

private slots:
    void gameplayChangesARunAndPresentationOnlyTheScene_data() {
        QTest::addColumn<std::size_t>("index");
        const Schema& schema = tunnel::game().schema();
        for (std::size_t index = 0; index < schema.size(); ++index)
            QTest::newRow(schema[index].key.c_str()) << index;
    }

    void gameplayChangesARunAndPresentationOnlyTheScene() {
        QFETCH(std::size_t, index);
        const Param& param = tunnel::game().schema()[index];
        const bool changesARun = changesSomething(index, [](const Values& a, const Values& b, Seed seed) {
            return fingerprintOf(a, seed) != fingerprintOf(b, seed) ||
                   botsFingerprintOf(a, seed) != botsFingerprintOf(b, seed);
        });

        if (param.affects == Affects::Gameplay) {
            QVERIFY(changesARun);
            return;
        }
        QVERIFY(!changesARun);
        QVERIFY(changesSomething(index, [](const Values& a, const Values& b, Seed seed) {
            return show(a, seed).scenes != show(b, seed).scenes;
        }));
    }

    void theSameRunLooksTheSameAndBeingWatchedDoesNotChangeIt() {
        for (const Changes& setting : kSettings) {
            const Showing showing = show(tunnelValues(setting), 1);
            QCOMPARE(show(tunnelValues(setting), 1).scenes, showing.scenes);
            QCOMPARE(showing.fingerprint, fingerprintOf(tunnelValues(setting), 1));
        }
    }
};

QTEST_APPLESS_MAIN(EveryParameterTest)
#include "EveryParameterTest.moc"
