#include "app/gui/rewind/WhatIfTools.h"
#include "simcore/players/RunUp.h"
#include "simcore/run/Replay.h"
#include "telemetry/Queries.h"
#include "tests/gui/Workbench.h"
#include "tests/support/CoinGame.h"
#include "tests/support/Tunnel.h"
#include "widgets/preview/Preview.h"

#include <QMenu>
#include <QSignalSpy>
#include <QSpinBox>

using namespace feelbench;
using namespace feelbench::test;
using namespace std::chrono_literals;

namespace {

bool replays(Run run) {
    run.quit();
    return Replay(run.record()).matches();
}

/// The plain way: from the start, with one edit.
Run playedWithEdit(const RunSetup& setup, int steps, int editAt, const Values& edited) {
    Run run(setup, 1);
    while (!run.isOver() && run.steps() < steps) {
        if (run.steps() == editAt)
            run.edit(edited);
        run.step(weaving(1, run.steps()));
    }
    return run;
}

SeekableRun weavingRun(const RunSetup& setup, int steps) {
    SeekableRun timeline(setup, 1);
    while (!timeline.run().isOver() && timeline.run().steps() < steps)
        timeline.append(weaving(1, timeline.run().steps()));
    return timeline;
}

/// The window on one level, with the runs that it has recorded.
struct Rehearsal : Workbench {
    explicit Rehearsal(GameList games = builtInGames(), const std::string& preset = "Classic")
        : Workbench(games, preset) {
        QObject::connect(&player(), &PlayController::runFinished,
                         [this](const PlayedRun& run) { recorded.push_back(run); });
        player().lockSeed(7);
        player().restart();
        find<Preview>().setFocus();
    }

    PlayController& player() { return window().player(); }
    WhatIfTools& tools() { return find<WhatIfTools>(); }
    void press(Qt::Key key) { QTest::keyClick(&find<Preview>(), key); }

    void edit(std::string_view key, double value) {
        document().setValue(document().edited().values.schema().indexOf(key), value);
    }

    void pass(GameTime time) {
        for (; time > 0s; time -= 100ms)
            player().advance(0.1);
    }

    void awaitLateStart() {
        QVERIFY(QTest::qWaitFor(
            [this] {
                player().advance(0);
                return !player().session().awaitsLateStart();
            },
            60'000));
    }

    void playUntilHeldOnDeath() {
        press(Qt::Key_H);
        for (int frame = 0; frame < 3000 && !player().shown().isHeld(); ++frame)
            player().advance(0.1);
    }

    std::vector<PlayedRun> recorded;
};

} // namespace

class RewindTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(); }

    void backspaceJustAfterARestartGoesBackToTheCrash() {
        Rehearsal bench;
        bench.window().watchBot();
        for (int frame = 0; frame < 4000 && bench.recorded.empty(); ++frame)
            bench.player().advance(0.1);
        const RunResult death = bench.recorded.at(0).record.result;
        QVERIFY(death.died);
        bench.player().lockSeed(8);
        while (bench.player().shown().run().isOver())
            bench.player().advance(0.1);
        bench.pass(500ms);

        bench.press(Qt::Key_Backspace);
        QCOMPARE(bench.player().shown().timeline().whole().record().result, death);
        QCOMPARE(bench.player().cursor(), death.duration - 2s);
        QCOMPARE(bench.find<QSpinBox>("seed").value(), 7);
        bench.player().restart();
        QCOMPARE(bench.recorded.size(), 1); // neither again, nor the half second
    }

    void anEditAtTheCursorIsAsIfItHadBeenMadeThen() {
        const RunSetup setup(tunnel::game(), tunnelValues(kFlat + kNoItems));
        SeekableRun timeline = weavingRun(setup, 20'000); // long enough to thin out its checkpoints
        timeline.seek(123s);
        for (const std::string speed : {"31", "12"}) {
            const Values edited = tunnelValues(kFlat + kNoItems + Changes{"movement.speed=" + speed});
            timeline.edit(edited);
            const Run plain = playedWithEdit(setup, 20'000, timeline.run().steps(), edited);
            QCOMPARE(timeline.whole().record().result, plain.record().result);
        }
        QCOMPARE(timeline.run().time(), 123s);
    }

    void whateverIsDoneToARunItReplays() {
        for (Seed seed = 1; seed <= 20; ++seed) {
            SeekableRun timeline(RunSetup(tunnel::game(), tunnelValues()), seed);
            for (int move = 0; move < 30; ++move) {
                const Draw draw = Draw(static_cast<std::uint64_t>(seed)).at(move);
                if (draw.at(0).oneIn(2))
                    timeline.seek(
                        toGameTime(toSeconds(timeline.whole().time()) * draw.at(1).between(0.3f, 1.1f)));
                if (draw.at(2).oneIn(2))
                    timeline.edit(randomTunnelValues(seed * 100 + move, 0.03f));
                for (int step = 0; step < 150 && draw.at(3).oneIn(2); ++step)
                    timeline.append(weaving(seed + move, step));
            }
            QVERIFY(replays(timeline.run()));
            QVERIFY(replays(timeline.whole()));
        }
    }

    void undoingAFatalEditBringsTheRestOfTheRunBack() {
        const Values safe = Values(coinGame().schema()).with(Changes{"coin.lossChance=1000000000"});
        SeekableRun timeline = weavingRun(RunSetup(coinGame(), safe), 500);
        const RunResult played = timeline.run().record().result;
        const std::vector<GameTime> marks = timeline.scoreTimes();
        timeline.seek(1s);
        timeline.edit(safe.with(Changes{"coin.lossChance=1"}));
        QCOMPARE(timeline.whole().time(), 1010ms);
        QCOMPARE(trailAhead(timeline, 4s).death, "rolledAway");
        timeline.edit(safe);
        QCOMPARE(timeline.whole().record().result, played);
        QCOMPARE(timeline.scoreTimes(), marks);
    }

    void theTrailIsAsLongAsSpeedTimesTime() {
        SeekableRun timeline = weavingRun(RunSetup(tunnel::game(), tunnelValues(kFlat + kNoItems)), 500);
        timeline.seek(1s);
        timeline.edit(tunnelValues(kFlat + kNoItems + Changes{"movement.speed=25"}));
        const Trail trail = trailAhead(timeline, 4s);
        const double length = trail.states.back()->place().distance - trail.states.front()->place().distance;
        QVERIFY(std::abs(length - 100) < 1e-3);

        const auto presenter = tunnel::game().makePresenter(timeline.run().values());
        Scene scene;
        presenter->cutTo(timeline.run().simulation());
        presenter->present(timeline.run().simulation(), {}, scene);
        scene = {};
        presenter->presentTrail(timeline.run().simulation(), trail, scene);
        const float lastBarsMiddle = scene.batches.at(0).instances.back().transform[11];
        QVERIFY(std::abs(lastBarsMiddle - 99.5f) < 0.01f);
    }

    void aRunUpArrivesAliveAndTheSameEachTime() {
        const RunSetup setup(tunnel::game(), tunnelValues());
        for (Seed seed = 1; seed <= 5; ++seed) {
            const RunRecord record = runUpTo(90s, setup, seed);
            QCOMPARE(record.result.duration, 90s);
            QVERIFY(record.result.outcome.empty());
            QCOMPARE(runUpTo(90s, setup, seed).inputs, record.inputs);
        }
        const RunRecord hopeless = runUpTo(90s, RunSetup(coinGame(), Values(coinGame().schema())), 1);
        QVERIFY(hopeless.result.duration < 90s && hopeless.result.outcome.empty());
    }

    void takingOverARecordedRunAddsOneEditedRunThatReplays() {
        Rehearsal bench;
        bench.playUntilHeldOnDeath();
        const GameTime death = bench.player().cursor();
        bench.press(Qt::Key_Left);
        bench.pass(5s);
        QCOMPARE(bench.player().cursor(), death);

        bench.press(Qt::Key_Backspace);
        bench.player().setPaused(false);
        bench.pass(5s); // watching the death again records nothing
        QCOMPARE(bench.recorded.size(), 1);

        bench.press(Qt::Key_Backspace);
        bench.press(Qt::Key_Left);
        bench.pass(500ms);
        bench.player().restart();
        QCOMPARE(bench.recorded.size(), 2);
        QCOMPARE(bench.recorded[1].record.result.duration, death - 1500ms);
        QTRY_COMPARE(bench.ask("SELECT count(*) FROM runs"), 2);
        QCOMPARE(bench.ask("SELECT sum(edited) FROM runs"), 1);
        Database database(bench.workspace().database(), Database::Access::Read);
        for (const int id : {1, 2})
            QVERIFY(Replay(loadRun(database, id, builtInGames()).record).matches());
    }

    void aReplayTakesOnlyTheEditedValueAndCanBeTakenOver() {
        Rehearsal bench;
        const RunSetup setup(tunnel::game(), tunnelValues(kFlat + kNoItems));
        SeekableRun timeline = weavingRun(setup, 400);
        timeline.quit();
        bench.player().showReplay(timeline.run().record(), "Flat");
        bench.player().seek(2s);
        const QSignalSpy changes(&bench.player(), &PlayController::courseChanged);
        bench.edit("movement.speed", 33);
        QVERIFY(bench.player().replay() != nullptr);
        QCOMPARE(changes.count(), 1);
        QCOMPARE(bench.player().shownRecord().edits.size(), 1);
        QCOMPARE(bench.player().shownRecord().inputs, timeline.run().record().inputs);

        bench.press(Qt::Key_Right);
        bench.pass(1s);
        bench.player().restart();
        QCOMPARE(bench.recorded.size(), 1);
        QCOMPARE(bench.recorded[0].series->preset, "Flat");
        QCOMPARE(bench.recorded[0].record.result.duration, 3s);
        QVERIFY(Replay(bench.recorded[0].record).matches());
    }

    void aLoopRepeatsAndEditsApplyAtItsStart() {
        Rehearsal bench;
        bench.pass(2s);
        bench.player().seek(1500ms);
        bench.press(Qt::Key_BracketRight);
        bench.player().seek(500ms);
        bench.press(Qt::Key_BracketLeft);
        const int firstStep = bench.player().shown().run().steps();
        bench.player().setPaused(false);
        bench.pass(3300ms);
        QCOMPARE(bench.player().cursor(), 800ms);
        bench.edit("movement.speed", 9);
        QCOMPARE(bench.player().cursor(), 800ms);
        QCOMPARE(bench.player().shownRecord().edits.at(0).step, firstStep);
        bench.press(Qt::Key_Left);
        QVERIFY(!bench.tools().loop());
    }

    void theGhostIsTheRunThatWouldHaveBeen() {
        Rehearsal bench;
        bench.edit("movement.speed", 9);
        bench.pass(500ms);
        bench.press(Qt::Key_F);
        QCOMPARE(bench.player().values(), bench.document().saved().values);
        bench.press(Qt::Key_Left);
        bench.pass(1s);

        Run unflipped(RunSetup(tunnel::game(), bench.document().edited().values), 7);
        while (unflipped.time() < 1500ms)
            unflipped.step(bench.player().shownRecord().inputs.at(unflipped.steps()));
        QCOMPARE(bench.tools().ghost()->run().record().result, unflipped.record().result);

        bench.press(Qt::Key_F);
        QCOMPARE(bench.player().values().get("movement.speed"), 9);
        QCOMPARE(bench.tools().ghost()->forkedAt(), 1500ms);
    }

    void aLateStartIsRecordedOnlyOncePlayedAndAsEdited() {
        Rehearsal bench;
        bench.find<QSpinBox>("startAt").setValue(60);
        QCOMPARE(bench.player().cursor(), 0s); // the window does not wait for the bot
        bench.awaitLateStart();
        QCOMPARE(bench.player().cursor(), 60s);
        bench.player().restart();
        bench.awaitLateStart();
        QVERIFY(bench.recorded.empty());
        bench.pass(200ms);
        bench.player().restart();
        QVERIFY(bench.recorded.at(0).record.result.edited);
        QVERIFY(Replay(bench.recorded[0].record).matches());
    }

    void anEditWhileTheBotRunsUpStartsItAgainOnTheNewValues() {
        Rehearsal bench;
        bench.find<QSpinBox>("startAt").setValue(5);
        bench.edit("movement.speed", 7);
        bench.awaitLateStart();
        const RunSetup edited(tunnel::game(), bench.document().edited().values);
        QCOMPARE(bench.player().shownRecord().result, runUpTo(5s, edited, 7).result);
    }

    void theKeysStepTheCursorAndSetTheStart() {
        Rehearsal bench;
        bench.pass(2500ms);
        bench.press(Qt::Key_Comma);
        bench.press(Qt::Key_Comma);
        QCOMPARE(bench.player().cursor(), 2300ms);
        bench.press(Qt::Key_Period);
        QCOMPARE(bench.player().cursor(), 2400ms);
        QVERIFY(bench.player().isPaused());

        bench.press(Qt::Key_T);
        bench.awaitLateStart();
        QCOMPARE(bench.player().cursor(), 2s);
        QTest::keyClick(&bench.find<Preview>(), Qt::Key_T, Qt::ShiftModifier);
        QCOMPARE(bench.player().cursor(), 0s);
        QCOMPARE(bench.find<QSpinBox>("startAt").value(), 0);
    }

    void aRivalFromTheMenuIsFlippedToUntilFlippingStops() {
        Rehearsal bench;
        bench.pass(1s);
        auto& rivals = bench.find<QMenu>("rivals");
        emit rivals.aboutToShow();
        const QList<QAction*> offered = rivals.actions();
        QVERIFY(std::ranges::find(offered, "Classic", &QAction::text) == offered.end());
        (*std::ranges::find(offered, "Relaxed", &QAction::text))->trigger();

        bench.press(Qt::Key_F);
        QCOMPARE(bench.player().shown().run().values(),
                 bench.window().documents().find("Relaxed")->saved().values);
        QVERIFY(bench.tools().ghost() != nullptr);
        bench.press(Qt::Key_G);
        QCOMPARE(bench.player().shown().run().values(), bench.document().edited().values);
        QVERIFY(bench.tools().ghost() == nullptr);
    }

    void theRulesOverlayComesAndGoesWithItsKey() {
        Rehearsal bench;
        std::size_t swatches = 0;
        connect(&bench.player(), &PlayController::sceneComposed,
                [&swatches](const Scene& scene) { swatches = scene.key.size(); });
        for (const bool shown : {false, true, false}) {
            bench.pass(100ms);
            QCOMPARE(swatches > 0, shown);
            bench.press(Qt::Key_F3);
        }
        QVERIFY(!bench.document().isModified());
    }

    void anotherGameHasTheSameTools() {
        const std::array<const GameDescription*, 1> onlyCoin{&coinGame()};
        Rehearsal bench(onlyCoin, {});
        bench.edit("coin.lossChance", 1e9);
        bench.pass(3s);
        bench.press(Qt::Key_Backspace);
        bench.pass(100ms);
        QCOMPARE(bench.player().cursor(), 1s);
        QCOMPARE(bench.tools().trail().length, WhatIfTools::kTrailSpan);
        bench.press(Qt::Key_F);
        bench.pass(100ms);
        QCOMPARE(bench.tools().trail().death, "rolledAway");
        QVERIFY(bench.tools().ghost() != nullptr);
    }
};

QTEST_MAIN(RewindTest)
#include "RewindTest.moc"
