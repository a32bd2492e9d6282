#include "simcore/games/arena/ArenaGame.h"
#include "simcore/games/arena/Parameters.h"
#include "simcore/games/arena/Round.h"
#include "simcore/players/Bot.h"
#include "simcore/run/Events.h"
#include "simcore/run/Feel.h"
#include "simcore/run/Run.h"
#include "simcore/scene/Presenter.h"
#include "tests/support/Near.h"
#include "tests/support/Property.h"

using namespace feelbench;
using namespace feelbench::arena;

namespace {

using Changes = std::vector<std::string>;

constexpr Input kForward = Input::of(Button::Up);
constexpr Input kBack = Input::of(Button::Down);
constexpr Input kBrake = Input::of(Button::Action);
constexpr Input kRight = Input::of(Button::Right);
constexpr float kHalfTurn = radians(180.0f);

Values valuesWith(const Changes& changes) {
    return Values(game().schema()).with(changes);
}

Round roundOf(const Values& values, Seed seed = 1) {
    return {std::make_shared<const Venue>(parameters().tuning.read(values)), seed};
}

/// After holding `input` on endless flat ground.
Motion driven(const Changes& changes, float speed, Input input, double seconds) {
    const Tuning tuning = parameters().tuning.read(valuesWith(changes));
    const Drive drive(tuning);
    Motion motion{.speed = speed};
    for (long step = std::lround(seconds / tuning.rules.fixedStep); step > 0; --step)
        drive.step(motion, input, {});
    return motion;
}

/// Two cars on flat ground. Neither brakes nor slows, so each arrives as it was sent.
Round duel(const Motion& player, const Motion& rival, Changes changes = {}) {
    changes.insert(changes.end(),
                   {"rivals.count=1", "rivals.pace=0", "world.hillHeight=0", "drive.model=throttle",
                    "throttle.speedTend=0", "throttle.brakeBlend=0", "throttle.brakeSnap=0"});
    Round round = roundOf(valuesWith(changes));
    round.put(0, player);
    round.put(1, rival);
    return round;
}

std::vector<RunEvent> watch(Round& round, int steps) {
    std::vector<RunEvent> events;
    const auto watcher = dynamic_cast<const EventSource&>(game()).makeEventWatcher();
    watcher->cutTo(round);
    for (int step = 0; step < steps; ++step) {
        round.step({});
        watcher->observe(round, round.time(), events);
    }
    return events;
}

/// Each value is its default, one of its limits, or anywhere between them.
Values wildValues(Draw draw) {
    Values values(game().schema());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Param& param = values.schema()[i];
        const float share = std::clamp(draw.at(i).between(-0.5f, 1.5f), 0.0f, 1.0f);
        const double value = std::lerp(param.limits.min, param.limits.max, double{share});
        if (draw.at(i).at(0).oneIn(2))
            values.set(i, param.type == ParamType::Float ? value : std::round(value));
    }
    return values;
}

/// NaN fails both tests.
bool isInBounds(const Venue& venue, const Car& car) {
    constexpr float kSlack = 0.02f; // m
    const Transform pose = car.pose();
    const auto isInside = [&](const Vec3& corner) {
        const Vec3 point = car.motion.position + aboutY(car.motion.heading) * corner;
        return std::hypot(point.x(), point.z()) < venue.tuning.world.radius + kSlack;
    };
    const auto isAbove = [&](const Vec3& own) {
        return (pose * own).y() > venue.terrain.under(pose * own).height - kSlack;
    };
    return std::ranges::all_of(venue.geometry.body.points(), isInside) && isAbove({0, 0, 0}) &&
           std::ranges::all_of(venue.hardPoints, isAbove);
}

} // namespace

class ArenaTest : public QObject {
    Q_OBJECT

private slots:
    void throttleSpeedsFollowClosedForms() {
        for (const char* step : {"physics.fixedStep=0.02", "physics.fixedStep=0.005"}) {
            const auto after = [step](float speed, Input input, double seconds) {
                return driven({"drive.model=throttle", step}, speed, input, seconds).speed;
            };
            VERIFY_NEAR(after(0, kForward, 10), 2 * 10, 0.01);
            QCOMPARE(after(0, kForward, 70), 120.0f);
            VERIFY_NEAR(after(20, kBack, 3), 20 - 4 * 3, 0.01);
            VERIFY_NEAR(after(20, kBack, 8), -1 * (8 - 20 / 4.0), 0.03);
            QCOMPARE(after(0, kBack, 30), -20.0f);
            VERIFY_NEAR(after(-10, kForward, 8), -10 + 2 * 8, 0.01);
            for (const float sign : {1.0f, -1.0f}) {
                VERIFY_NEAR(after(sign * 3, {}, 4), sign * (3 - 0.5 * 4), 0.01);
                QVERIFY(after(sign * 3, {}, 7) == 0);
                VERIFY_NEAR(after(sign * 100, kBrake, 0.08), sign * 100 * std::pow(0.6, 60 * 0.08), 0.01);
                QVERIFY(after(sign * 100, kBrake, 0.1) == 0); // the blend alone would leave 4.7
            }
        }
    }

    void throttleTurnsOnlyWhenMoving() {
        const auto turned = [](float speed, const char* change) {
            return driven(
                {"drive.model=throttle", "throttle.speedTend=0", "steering.sensitivity=100", change}, speed,
                kRight, 1);
        };
        VERIFY_NEAR(degrees(turned(10, "throttle.grip=1").heading), 60, 0.01);
        VERIFY_NEAR(degrees(turned(-10, "throttle.turnsInReverse=true").heading), -60, 0.01);
        QVERIFY(turned(-10, "throttle.turnsInReverse=false").heading == 0);
        QVERIFY(turned(0.9f, "throttle.grip=1").heading == 0);

        QVERIFY(turned(10, "throttle.grip=1").slide == 0);
        QCOMPARE(turned(10, "throttle.grip=1").speed, 10.0f);
        QVERIFY(turned(10, "throttle.grip=0.3").slide < -1);
        VERIFY_NEAR(turned(10, "throttle.grip=0").position.distance({0, 0, 10}), 0,
                    0.01); // straight on, as on ice
    }

    void oneGearFollowsTheHyperbolicTangent() {
        // m·dv/dt = k·(top² - v²)
        for (const double seconds : {1, 3, 8})
            VERIFY_NEAR(driven({"gears.count=1"}, 0, kForward, seconds).speed,
                        26 * std::tanh(7.0 * 26 * seconds / 800), 0.05);
    }

    void gearsApproachTheTopSpeedAndNeverPassIt() {
        test::checkProperty(
            [](std::uint32_t seed) {
                Tuning tuning = parameters().tuning.read(wildValues(Draw(seed)));
                tuning.model = DriveModel::Gears;
                const Tuning::Gears& gears = tuning.gears;
                tuning.car.mass =
                    std::min(tuning.car.mass, 20 * gears.drag * gears.topSpeed); // or it takes hours
                const Drive drive(tuning);
                for (int gear = 1; gear < gears.count; ++gear)
                    RC_ASSERT(drive.forceOf(gear) > gears.drag * drive.topOf(gear) * drive.topOf(gear));
                Motion motion;
                float fastest = 0;
                for (int step = 0; step < static_cast<int>(80 / tuning.rules.fixedStep); ++step) {
                    drive.step(motion, kForward, {});
                    fastest = std::max(fastest, motion.speed);
                }
                RC_ASSERT(fastest < gears.topSpeed * 1.001f);
                RC_ASSERT(motion.speed > gears.topSpeed * 0.98f);
            },
            60);
    }

    void aWholeCarReachesItsTopSpeed() {
        Round round = roundOf(valuesWith({"rivals.count=0", "world.hillHeight=0", "world.radius=300"}));
        round.put(0, {.position = {0, 0, -290}});
        while (round.time() < toGameTime(20))
            round.step(kForward);
        VERIFY_NEAR(round.place().speed, 26, 0.02 * 26);
        QCOMPARE(round.venue().drive.gearAt(round.player().motion.speed), 5);
        VERIFY_NEAR(round.player().height(), 0.7 / 2 + 0.45, 0.02);
    }

    void onlyFrontToRearHitsScore() {
        struct Case {
            Motion player;
            Motion rival;
            const char* event;
            std::array<int, 2> scores;
        };
        const Vec3 ahead(0, 0, 8);
        const std::array<Case, 8> cases{{
            {{.speed = 10}, {.position = ahead}, "hit", {1, 0}},
            {{.speed = 190}, {.position = ahead}, "hit", {1, 0}}, // a car's length in a step
            {{}, {.position = -ahead, .speed = 10}, "hitTaken", {0, 1}},
            {{.speed = 10}, {.position = ahead, .heading = kHalfTurn}, "bump", {}},
            {{.speed = -10}, {.position = -ahead, .heading = kHalfTurn}, "bump", {}},
            {{.speed = -10}, {.position = -ahead}, "bump", {}},
            {{}, {.position = ahead, .speed = -10}, "bump", {}},
            {{.speed = 10}, {.position = {-1, 0, 8}, .heading = kHalfTurn / 2}, "bump", {}},
        }};
        for (const Case& staged : cases) {
            Round round = duel(staged.player, staged.rival, {"world.radius=300"});
            const std::vector<RunEvent> events = watch(round, 40);
            QVERIFY(!events.empty());
            QCOMPARE(events[0].kind, staged.event);
            VERIFY_NEAR(events[0].place.speed, std::abs(staged.player.speed), 0.01);
            QCOMPARE(round.entrants()[0].score, staged.scores[0]);
            QCOMPARE(round.entrants()[1].score, staged.scores[1]);
        }
    }

    void aHitKeepsMomentumAndBounces() {
        Round round = duel({.speed = 10}, {.position = {0, 0, 8}});
        const RunEvent hit = watch(round, 40).at(0);
        VERIFY_NEAR(hit.place.distance, 8 - 3.8, 0.2);
        VERIFY_NEAR(hit.magnitude.value_or(0), 10, 0.01);
        VERIFY_NEAR(round.player().motion.speed, 10 * (1 - 0.4) / 2, 0.01);
        VERIFY_NEAR(round.entrants()[1].car.motion.speed, 10 * (1 + 0.4) / 2, 0.01);
    }

    void aShieldedCarIsNotScoredOn() {
        Round round = duel({}, {.position = {0, 0, 8}});
        for (const int score : {1, 1, 1, 2}) { // a hit every 0.8 s, and a shield of 2 s
            round.put(0, {.speed = 10});
            round.put(1, {.position = {0, 0, 8}});
            watch(round, 40);
            QCOMPARE(round.entrants()[0].score, score);
        }
    }

    void aFlippedCarIsSetUprightAfterTheDelay() {
        Round round = duel({}, {.position = {-8, 0, 0.9f}, .heading = kHalfTurn / 2, .speed = 20},
                           {"hits.lift=0.5", "car.rightingDelay=3"});
        std::vector<RunEvent> events;
        while (!round.player().isFlipped() && !round.ending())
            events = watch(round, 1);
        QVERIFY(round.player().isFlipped());
        QCOMPARE(events.at(0).kind, "flip");
        watch(round, 148);
        QVERIFY(round.player().isFlipped());
        watch(round, 4);
        QVERIFY(!round.player().isFlipped());
        VERIFY_NEAR(round.player().pose().getBasis()[1][1], 1, 0.01);
    }

    void theGroundDrivenOnIsTheGroundDrawn() {
        const Terrain terrain({});
        for (int cell = 0; cell < Terrain::kCells; ++cell) {
            const Vec3 near = terrain.vertex(cell, 9);
            const Vec3 far = terrain.vertex(cell + 1, 10);
            for (const Vec3& third : {terrain.vertex(cell + 1, 9), terrain.vertex(cell, 10)}) {
                const Vec3 point = near * 0.2f + far * 0.3f + third * 0.5f;
                VERIFY_NEAR(terrain.under(point).height, point.y(), 1e-4);
                VERIFY_NEAR(terrain.under(point).normal.dot(third - near), 0, 1e-4);
            }
        }
    }

    void carsNeverLeaveTheFenceOrSinkAtAnyValues() {
        test::checkProperty(
            [](std::uint32_t seed) {
                const Draw draw(seed);
                Round round = roundOf(wildValues(draw), seed);
                for (int step = 0; step < 1200 && !round.ending(); ++step) {
                    if (step % 400 == 399) {
                        round.retune(wildValues(draw.at(step)));
                        RC_ASSERT(!round.ending());
                    }
                    const Draw keys = draw.at(-1).at(step / 60);
                    round.step(
                        Input(keys.oneIn(5) ? kBack : kForward).set(Button::Left, keys.at(0).oneIn(3)));
                    for (const Entrant& entrant : round.entrants())
                        RC_ASSERT(isInBounds(round.venue(), entrant.car));
                }
            },
            200);
    }

    void aCheckpointGoesOnAsTheOriginalDoes() {
        Run run(RunSetup(game(), valuesWith({"round.length=20"})), 3);
        for (int step = 0; step < 400; ++step)
            run.step(kForward);
        const auto finished = [](Run copy) {
            return std::move(copy).finish(*humanLikeBots()[1].playerFor(game(), 3)).result;
        };
        const RunResult result = finished(run);
        QVERIFY(result == finished(run));
        QVERIFY(result.died);
        QCOMPARE(result.duration, toGameTime(20));
    }

    void betterBotsScoreMore() {
        const RunSetup setup(game(), valuesWith({}));
        double worse = 0;
        for (const Bot& bot : humanLikeBots()) {
            double total = 0;
            for (Seed seed = 0; seed < 30; ++seed)
                total += Run(setup, seed).finish(*bot.playerFor(game(), seed)).result.score;
            QCOMPARE_GT(total, worse);
            worse = total;
        }
    }

    void figuresMatchTheThrottleModel() {
        const Figures figures = feelOf(game()).measureFigures(valuesWith({"drive.model=throttle"}));
        QCOMPARE(figures.size(), feelOf(game()).figures().size());
        VERIFY_NEAR(figures[0].value_or(0), 15 / 2.0, 0.03);
        VERIFY_NEAR(figures[1].value_or(0), 0.95 * 120 / 2, 0.03);
    }

    void theResultScreenListsEveryCar() {
        const Values values = valuesWith({"round.length=5"});
        Round round = roundOf(values);
        const auto presenter = game().makePresenter(values);
        presenter->cutTo(round);
        round.retune(valuesWith({"round.length=5", "rivals.count=7"}));
        presenter->retune(values, round);
        Scene scene;
        while (!round.ending()) {
            QVERIFY(scene.panel.title.empty());
            round.step(kForward);
            presenter->observe(round);
            scene.clear();
            presenter->present(round, {.elapsed = 0.02f, .showRules = true}, scene);
        }
        QCOMPARE(scene.panel.figures.size(), 8u);
        QVERIFY(!scene.cues.empty());
        QVERIFY(!scene.endingShown);
    }
};

QTEST_APPLESS_MAIN(ArenaTest)
#include "ArenaTest.moc"
