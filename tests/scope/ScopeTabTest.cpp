#include "app/gui/scope/ScopeTab.h"

#include "app/gui/results/ResultsPanel.h"
#include "tests/gui/Workbench.h"
#include "tests/support/Near.h"
#include "widgets/scope/FigureTable.h"
#include "widgets/scope/TraceView.h"

using namespace feelbench;
using namespace feelbench::test;
using namespace std::chrono_literals;

class ScopeTabTest : public QObject {
    Q_OBJECT

    static void showScope(Workbench& bench) {
        bench.find<ResultsPanel>().setCurrentWidget(&bench.find<ScopeTab>());
    }

    /// Leaves the game paused.
    static void playTwoSeconds(PlayController& player) {
        player.play();
        player.setPaused(false);
        for (int frame = 0; frame < 200 && player.cursor() < 2s; ++frame)
            player.advance(0.02);
        player.setPaused(true);
    }

private slots:
    void initTestCase() { applyTheme(ThemeChoice::Dark); }

    void figuresFollowEditsAndSaves() {
        Workbench bench(builtInGames(), "Classic");
        bench.window().player().setPaused(true);
        const auto& table = bench.find<FigureTable>();
        QCOMPARE(table.rowCount(), 0);

        showScope(bench);
        QCOMPARE(table.rowCount(), 7);
        const auto warning = [&table](int column) { return table.item(6, column)->text(); };
        QTRY_COMPARE(warning(FigureTable::Edited), "5.86 s");
        QCOMPARE(warning(FigureTable::Change), "");

        const std::size_t speed = bench.document().edited().values.schema().indexOf("movement.speed");
        for (int value = 11; value <= 20; ++value)
            bench.document().setValue(speed, value);
        QTRY_COMPARE(warning(FigureTable::Edited), "2.93 s");
        QCOMPARE(warning(FigureTable::Saved), "5.86 s");
        QCOMPARE(warning(FigureTable::Change), "−2.93 s");

        bench.window().documents().saveAs("Fast");
        QTRY_COMPARE(warning(FigureTable::Saved), "2.93 s");
    }

    void aSpikeOfOneStepIsDrawnHoweverManyShareItsPixel() {
        TraceView view;
        view.resize(400, 200);
        view.setTraces({{{"Height", "m", 2, ""}, {0, 1}}});
        TraceView::Picture picture{0s, 60s, 0s, {}};
        for (GameTime time = 0s; time <= 60s; time += 1ms)
            picture.samples.push_back({time, {time == 22'001ms ? 1.0f : 0.0f}});
        view.setPicture(picture);

        const QImage drawn = view.grab().toImage();
        const auto blueNear = [&](double seconds) {
            const int x = qRound(view.plotArea().left() + view.plotArea().width() * seconds / 60);
            return std::max(
                {qBlue(drawn.pixel(x - 1, 20)), qBlue(drawn.pixel(x, 20)), qBlue(drawn.pixel(x + 1, 20))});
        };
        QCOMPARE(blueNear(38), theme().field.blue());
        QCOMPARE_GT(blueNear(22), theme().field.blue() + 50);
    }

    void theCursorIsTheTimelines() {
        Workbench bench(builtInGames(), "Classic");
        PlayController& player = bench.window().player();
        auto& view = bench.find<TraceView>();
        playTwoSeconds(player);
        QTest::qWait(100);
        QVERIFY(view.picture().samples.empty());

        showScope(bench);
        QTRY_COMPARE(view.picture().cursor, player.cursor());
        QCOMPARE(view.readout(4), "10.0 m/s");

        const QRectF area = view.plotArea();
        QTest::mouseClick(&view, Qt::LeftButton, {}, QPointF(area.left() + area.width() / 10, 20).toPoint());
        VERIFY_NEAR(toSeconds(player.cursor()), 1, 0.05);
        QTRY_COMPARE(view.picture().cursor, player.cursor());

        player.seek(500ms);
        QTRY_COMPARE(view.picture().cursor, GameTime(500ms));

        bench.type("movement.speed", "12");
        player.seek(1500ms);
        QTRY_COMPARE(view.readout(4), "12.0 m/s");
        QCOMPARE(view.picture().samples.front().readings[4], 10.0f);
    }
};

QTEST_MAIN(ScopeTabTest)
#include "ScopeTabTest.moc"
