#include "app/gui/ResultsPanel.h"
#include "app/gui/RunsTab.h"
#include "tests/gui/Workbench.h"
#include "tests/support/CoinGame.h"
#include "widgets/NoticeBar.h"
#include "widgets/charts/ChartPanel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSlider>

using namespace feelbench;
using test::Workbench;

namespace {

const std::array<const Game*, 1> kOnlyCoin{&test::coinGame()};

/// Lets the window's game play on, a frame at a time, until it stands waiting for a key.
void playUntilWaiting(Workbench& bench) {
    PlayController& player = bench.window().player();
    player.play();
    for (int frame = 0; frame < 10'000 && !player.session().isWaiting(); ++frame)
        player.advance(0.016);
}

} // namespace

/// Sessions, inspector, recorder and charts, with a game that is not the tunnel.
class OtherGameTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(); }

    void theInspectorIsMadeFromItsDeclarations() {
        Workbench bench(kOnlyCoin);
        QCOMPARE(bench.inspector().findChildren<ParamRow*>().size(), 5);
        QCOMPARE(bench.control<QLineEdit>("coin.lossChance").text(), "1 in 20");
        QCOMPARE(bench.control<QSlider>("coin.stake").maximum(), 8);
        QVERIFY(bench.control<QCheckBox>("coin.fair").isChecked());
        QCOMPARE(bench.control<QComboBox>("coin.hand").currentText(), "left");
        bench.type("table.colour", "#FF8000");
        QCOMPARE(bench.valueOf("table.colour"), 0xFF8000);
    }

    void itsRunsAreRecordedChartedAndListed() {
        Workbench bench(kOnlyCoin);
        bench.find<QCheckBox>("withUnattended").setChecked(true);
        playUntilWaiting(bench);
        QTRY_COMPARE(bench.ask("SELECT count(*) FROM runs WHERE game = 'coin' AND outcome = 'rolledAway'"),
                     1);

        const auto charts = bench.find<CompareTab>().findChildren<ChartPanel*>();
        QTRY_VERIFY(charts[1]->shown().whenEmpty.empty());
        const auto& bars = std::get<chart::Bars>(charts[1]->shown().body);
        QCOMPARE(bars.categories, std::vector<std::string>{"Rolled away"});
        QCOMPARE(bars.sets.at(0).values, std::vector<double>{1});
        const auto& survival = std::get<chart::Lines>(charts[0]->shown().body).lines.at(0);
        QCOMPARE(survival.points.back().x, bench.ask("SELECT duration FROM runs"));

        bench.find<ResultsPanel>().showRuns();
        const QAbstractItemModel* table = bench.find<RunsTab>().model();
        QTRY_COMPARE(table->index(0, static_cast<int>(RunColumn::Outcome)).data(), "Rolled away");
    }

    void aRunWithInputIsFollowedByAnotherAndOneWithoutIsNot() {
        Workbench bench(kOnlyCoin);
        QTest::keyClick(&bench.window(), Qt::Key_A); // shorter than a step
        playUntilWaiting(bench);
        bench.window().player().advance(60);
        bench.close();
        QCOMPARE(bench.ask("SELECT count(*) FROM runs"), 2);
        QCOMPARE(bench.ask("SELECT score FROM runs WHERE hadInput"), 1);
    }

    void aLockedSeedRepeatsTheRunAndAnUnlockedOneDoesNot() {
        Workbench bench(kOnlyCoin);
        for (int run = 0; run < 6; ++run) {
            if (run == 3)
                bench.find<QAction>("lockSeed").trigger();
            playUntilWaiting(bench);
        }
        bench.close();
        QCOMPARE(bench.ask("SELECT count(DISTINCT seed) FROM runs WHERE id <= 3"), 3);
        QCOMPARE(bench.ask("SELECT count(DISTINCT seed || ' ' || duration) FROM runs WHERE id > 3"), 1);
    }

    void onlyAGameplayEditInMidRunMarksTheRunAsEdited() {
        Workbench bench(kOnlyCoin);
        PlayController& player = bench.window().player();
        bench.type("coin.lossChance", "1e9");
        for (const auto& [key, value] :
             {std::pair("table.colour", "#000000"), std::pair("coin.stake", "5")}) {
            player.play();
            player.advance(0.5);
            bench.type(key, value);
            player.advance(0.5);
            player.restart();
        }
        bench.close();
        QCOMPARE(bench.ask("SELECT count(*) FROM runs WHERE outcome = 'quit' AND NOT died AND duration = 1"),
                 2);
        QCOMPARE(bench.ask("SELECT sum(id) FROM runs WHERE edited"), 2);
    }

    void pausingStopsTheClock() {
        Workbench bench(kOnlyCoin);
        PlayController& player = bench.window().player();
        bench.type("coin.lossChance", "1e9");
        player.play();
        player.advance(0.25);
        player.setPaused(true);
        player.advance(5);
        QCOMPARE(toSeconds(player.session().run().time()), 0.25);
    }

    void playGoesOnWhenTheDatabaseCannotBeWrittenAndLosesNothing() {
        Workbench bench(kOnlyCoin);
        writeFileAtomically(bench.workspace().database(), "This is no database, and must be left alone.");
        playUntilWaiting(bench);
        playUntilWaiting(bench);
        QTRY_VERIFY(bench.find<NoticeBar>().text().contains("2 runs"));
        QVERIFY(bench.find<NoticeBar>().text().contains("telemetry.sqlite"));

        std::filesystem::remove(bench.workspace().database());
        QTRY_VERIFY_WITH_TIMEOUT(bench.find<NoticeBar>().isHidden(), 20'000);
        QCOMPARE(bench.ask("SELECT count(*) FROM runs"), 2);
    }
};

QTEST_MAIN(OtherGameTest)
#include "OtherGameTest.moc"
