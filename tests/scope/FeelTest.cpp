#include "simcore/games/tunnel/feel/FeelFigures.h"
#include "simcore/games/tunnel/feel/RaceProbe.h"
#include "simcore/run/TraceCache.h"
#include "tests/support/CoinGame.h"
#include "tests/support/Near.h"
#include "tests/support/Tunnel.h"

using namespace feelbench;
using namespace feelbench::test;
using namespace std::chrono_literals;
using tunnel::FeelFigures;
using tunnel::RaceProbe;

namespace {

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

/// Closed forms are for continuous time.
const Changes kFineSteps{"physics.fixedStep=0.001"};

FeelFigures figuresWith(const Changes& changes) {
    return FeelFigures::measure(tunnelValues(changes));
}

/// A weaving run, with the samples that a probe took while it was played.
struct Traced {
    explicit Traced(const Changes& changes, Seed seed = 1)
        : run(RunSetup(tunnel::game(), tunnelValues(kNoItems + changes)), seed),
          probe(run.values(), run.simulation()) {}

    void play(int steps, Seed hands = 1) {
        for (int step = 0; step < steps; ++step)
            hold(weaving(hands, run.steps()), 1);
    }

    void hold(Input input, int steps) {
        for (int step = 0; step < steps; ++step) {
            run.step(input);
            samples.push_back({run.time(), probe.read(run.simulation(), input)});
        }
    }

    void edit(const Changes& changes) {
        run.edit(run.values().with(changes));
        probe.retune(run.values(), run.simulation());
    }

    Run run;
    RaceProbe probe;
    std::vector<TraceSample> samples;
};

/// Whether the cache comes to hold exactly the samples that were taken in play.
bool agrees(TraceCache& cache, const Traced& played, GameTime from, GameTime to) {
    while (!cache.cover(played.run.record(), from, to, 500)) {
    }
    const auto within = [from, to](const auto& samples) {
        std::vector<std::pair<GameTime, Readings>> found;
        for (const TraceSample& sample : samples)
            if (sample.time >= from && sample.time <= to)
                found.emplace_back(sample.time, sample.readings);
        return found;
    };
    return !within(played.samples).empty() && within(cache.samples()) == within(played.samples);
}

} // namespace

class FeelTest : public QObject {
    Q_OBJECT

private slots:
    /// With keys faster than the car, yaw is a ramp that takes maxYaw / yawSpeed each way.
    void steeringFiguresMatchARamp() {
        for (const double yawSpeed : {15, 60, 180}) {
            for (const double rollSpeed : {20, 90}) {
                const FeelFigures figures =
                    figuresWith(kFineSteps + Changes{"input.sensitivity=1000", "input.gravity=1000",
                                                     fmt::format("car.rotateSpeed={}", yawSpeed),
                                                     fmt::format("movement.rotateSpeed={}", rollSpeed)});
                const double ramp = 30 / yawSpeed;
                const double atFullRate = 360.0 / 16 / rollSpeed;
                const double crossing =
                    atFullRate > ramp / 2 ? atFullRate + ramp / 2 : std::sqrt(2 * ramp * atFullRate);
                VERIFY_NEAR(figures.response.value_or(kNaN), 0.9 * ramp, 0.002);
                VERIFY_NEAR(figures.laneCrossing.value_or(kNaN), crossing, 0.002);
                VERIFY_NEAR(figures.drift.value_or(kNaN), 12.8 * radians(rollSpeed) * ramp / 2, 0.02);
            }
        }
    }

    /// The keys take a third of a second, and whole degrees leave the yaw half a degree short on average.
    void theDefaultsAreLimitedByTheKeys() {
        const FeelFigures figures = figuresWith({});
        const double shortfall = 0.5 / 30 / 3;
        VERIFY_NEAR(figures.response.value_or(kNaN), 0.9 / 3, 0.02);
        VERIFY_NEAR(figures.laneCrossing.value_or(kNaN), 22.5 / 30 + 1.0 / 6 + shortfall, 0.02);
        VERIFY_NEAR(figures.drift.value_or(kNaN), 12.8 * radians(30.0) * (1.0 / 6 - shortfall - 0.01), 0.02);
    }

    void aLaneIsAColumnWhenItemsStandOnVertices() {
        const FeelFigures figures = figuresWith(kHills + kFineSteps + Changes{"input.sensitivity=1000"});
        const double rollSpeed = 30.0 * 25 / 30 * 36 / 32;
        VERIFY_NEAR(figures.laneCrossing.value_or(kNaN), 360.0 / 32 / rollSpeed + 25.0 / 70 / 2, 0.002);
    }

    /// A first-order lag behind a ramp of length T is (1 − e^−kT) / kT at its end, and then decays.
    void theCameraSettlesAsAFirstOrderLag() {
        for (const std::string mode : {"orbit", "chase"}) {
            for (const double damping : {1, 3, 8}) {
                const FeelFigures figures =
                    figuresWith(kFineSteps + Changes{"input.gravity=1000", "car.rotationAngle=10",
                                                     "car.rotateSpeed=20", "camera.mode=" + mode,
                                                     fmt::format("camera.rotationDamping={}", damping)});
                const double ramp = 0.5;
                const double lag = (1 - std::exp(-damping * ramp)) / (damping * ramp);
                VERIFY_NEAR(figures.cameraSettling.value_or(kNaN), ramp + std::log(lag / 0.05) / damping,
                            0.01);
            }
        }
    }

    void whatNeverHappensHasNoFigure() {
        const FeelFigures numb = figuresWith({"car.rotateSpeed=1", "movement.rotateSpeed=0"});
        QVERIFY(!numb.response && !numb.laneCrossing);
        const FeelFigures stuck = figuresWith({"input.gravity=0"});
        QVERIFY(stuck.response && !stuck.drift && !stuck.cameraSettling);
        QVERIFY(!figuresWith({"camera.rotationDamping=0.05"}).cameraSettling);
    }

    void levelGroundIsSmooth() {
        const FeelFigures figures = figuresWith(kFlat);
        QCOMPARE(figures.airborne.value_or(kNaN), 0.0);
        VERIFY_NEAR(figures.roughness.value_or(kNaN), 0, 0.02);
    }

    void theRideMatchesAPlainCount() {
        const Changes rough = kDrifty + Changes{"movement.speed=25"};
        tunnel::Race race = raceWith(rough + kNoItems);
        drive(race, 50);
        std::vector<double> rising{race.car().chassis().verticalSpeed()};
        double inTheAir = 0;
        while (rising.size() <= 3000 && !race.ending()) {
            race.step({});
            rising.push_back(race.car().chassis().verticalSpeed());
            inTheAir += std::ranges::count(race.car().wheels(), true, &tunnel::Car::Wheel::grounded) < 2;
        }
        const auto steps = static_cast<double>(rising.size() - 1);
        double meanSquare = 0;
        for (std::size_t i = 1; i < rising.size(); ++i)
            meanSquare += std::pow((rising[i] - rising[i - 1]) * 50, 2) / steps;

        const FeelFigures figures = figuresWith(rough);
        QVERIFY(figures.airborne.value_or(kNaN) > 1);
        VERIFY_NEAR(figures.airborne.value_or(kNaN), 100 * inTheAir / steps, 1e-6);
        VERIFY_NEAR(figures.roughness.value_or(kNaN), std::sqrt(meanSquare), 1e-6);
    }

    void theWarningIsTheTimeFromSightToCrash() {
        const Changes changes =
            loneItem(tunnel::ItemKind::Obstacle) + Changes{"world.showItemDistance=40", "movement.speed=16"};
        const double warning = figuresWith(changes).warning;
        VERIFY_NEAR(warning, (40 - 0.9 - 0.5) / 16, 1e-4);

        tunnel::Race race = raceWith(changes, seedWithItemAt(changes, 0));
        const double item = itemsIn(race.items(), {0, 100}).at(0).at.along;
        double inSight = 0;
        for (; !race.ending() && race.travel().at.along < item; race.step({}))
            inSight += item - race.travel().at.along <= 40 ? 0.02 : 0;
        QVERIFY(race.ending());
        VERIFY_NEAR(warning, inSight, 0.04);
    }

    void figuresAreFiniteForAnyValues() {
        for (Seed seed = 0; seed < 30; ++seed) {
            const Values values = randomTunnelValues(seed, 0.3f);
            for (const std::optional<double>& figure : FeelFigures::measure(values).listed())
                QVERIFY2(!figure || (std::isfinite(*figure) && *figure >= 0),
                         describeChanges(values).c_str());
        }
    }

    void tracesOfASteadyTurn() {
        Traced turn(kFlat + Changes{"camera.mode=orbit", "car.rotateSpeed=10", "movement.rotateSpeed=45"});
        turn.hold({}, 50);
        // The wheels stand either side of the crease between two of the 32 columns.
        VERIFY_NEAR(turn.samples.back().readings[RaceProbe::Height], 0.47 * std::tan(kFullTurn / 64), 0.002);

        turn.hold(Input::of(Button::Left), 100);
        const Readings& now = turn.samples.back().readings;
        QCOMPARE(now[RaceProbe::Axis], -1.0f);
        VERIFY_NEAR(now[RaceProbe::Yaw], -20, 0.01);
        VERIFY_NEAR(now[RaceProbe::RollRate], -30, 0.02);
        VERIFY_NEAR(now[RaceProbe::Speed], std::hypot(10, 12.8 * radians(30.0)), 0.03);
        VERIFY_NEAR(now[RaceProbe::CameraLag], -10.0 / 3, 0.15); // the yaw's rate over the damping
    }

    void theTraceCacheFollowsAGrowingRunAndItsEdits() {
        Traced played({});
        TraceCache cache;
        for (int turn = 0; turn < 40; ++turn) {
            played.play(37);
            played.edit({fmt::format("movement.speed={}", 8 + turn % 5), "camera.rotationDamping=5"});
            QVERIFY(agrees(cache, played, played.run.time() - 2s, played.run.time()));
            played.edit({"movement.speed=9"}); // replaces the edit that the cache has just seen
        }
        for (const GameTime from : {20s, 0s, 25s, 11s, 10s})
            QVERIFY(agrees(cache, played, from, from + 2s));
    }

    void theTraceCacheKeepsOnlyWhatAnotherCourseShares() {
        Traced played({});
        played.play(3000);
        Traced edited = played;
        Traced steered = played;
        played.play(1000);
        edited.edit({"world.waveHeight=0.3"});
        edited.play(1000);
        steered.play(1000, 2);
        Traced other({"movement.speed=12"});
        other.play(4000);

        TraceCache cache;
        QVERIFY(agrees(cache, played, 70s, 80s));
        for (const Traced* course : {&edited, &played, &steered, &other}) {
            cache.rebase(course->run.record());
            QCOMPARE(cache.cover(course->run.record(), 70s, 80s, 1500), course != &other);
            QVERIFY(agrees(cache, *course, 70s, 80s));
        }
    }

    void anHourTakesBoundedMemoryAndSeeksQuickly() {
        Traced played(kFlat);
        played.play(180'000);
        TraceCache cache;
        QVERIFY(agrees(cache, played, 3590s, 3600s));
        QVERIFY(cache.samples().size() <= 1001);
        QVERIFY(cache.checkpoints() <= Checkpoints<Run>::kMost);
        QVERIFY(cache.cover(played.run.record(), 1800s, 1810s, 5000));
        QVERIFY(agrees(cache, played, 1800s, 1810s));
    }

    void anyGameHasItsInputAndSpeed() {
        Values values(coinGame().schema());
        values.set("coin.lossChance", 1e9);
        Run run(RunSetup(coinGame(), values), 1);
        run.step(Input::of(Button::Left));
        run.step(Input::of(Button::Action));
        TraceCache cache;
        QVERIFY(cache.cover(run.record(), 0s, 1s, 10));
        QVERIFY((cache.samples().at(0).readings == Readings{-1, 0, 0}));
        QVERIFY((cache.samples().at(1).readings == Readings{0, 1, 0}));
        QCOMPARE(feelOf(coinGame()).traces().back().quantity.label, "Speed");
    }
};

QTEST_APPLESS_MAIN(FeelTest)
#include "FeelTest.moc"
