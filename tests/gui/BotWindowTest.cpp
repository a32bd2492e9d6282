#include "app/gui/batch/BatchBar.h"
#include "app/gui/batch/BatchDialog.h"
#include "app/gui/preview/ReplayBar.h"
#include "app/gui/results/ResultsPanel.h"
#include "app/gui/results/RunsTab.h"
#include "tests/gui/Workbench.h"
#include "widgets/NoticeBar.h"
#include "widgets/Timeline.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

using namespace feelbench;
using namespace feelbench::test;
using namespace std::chrono_literals;

namespace {

constexpr int kPatience = 60'000; // ms

void startBatch(Workbench& bench, int runs) {
    QTimer::singleShot(0, &bench.window(), [runs] {
        auto* dialog = dynamic_cast<BatchDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QSpinBox*>()->setValue(runs);
        dialog->accept();
    });
    bench.find<QAction>("runBatch").trigger();
}

void finishBatch(Workbench& bench, int runs) {
    startBatch(bench, runs);
    QTRY_VERIFY_WITH_TIMEOUT(!bench.find<BatchBar>().isBusy(), kPatience);
}

bool says(const QWidget& widget, const QString& text) {
    return std::ranges::any_of(widget.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(text);
    });
}

} // namespace

/// Bots, batches and replays in the window.
class BotWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aBotDrivesUntilThePersonPressesPlay() {
        Workbench bench(builtInGames(), "arcade");
        PlayController& player = bench.window().player();
        bench.window().watchBot();
        for (int frame = 0; frame < 1000 && !player.session().run().record().inputs.hasInput(); ++frame)
            player.advance(0.1);
        QCOMPARE(player.session().bot()->name, "casual");
        QVERIFY(player.session().run().record().inputs.hasInput());

        player.play();
        QVERIFY(!player.session().bot());
        QCOMPARE(player.session().run().steps(), 0);
    }

    void anEditedBotIsAnotherPlayerUntilItIsSaved() {
        Workbench bench(builtInGames(), "brutal");
        bench.type("reaction.time", "0.6");
        finishBatch(bench, 5);
        QCOMPARE(bench.ask("SELECT count(*) FROM runs WHERE player = 'casual'"), 0);
        QCOMPARE(
            bench.ask("SELECT count(*) FROM runs WHERE preset = 'Brutal' AND player = 'casual (edited)'"), 5);
    }

    void aBatchFillsTheChartsOfItsBotAndRunningItAgainAddsNothing() {
        Workbench bench(builtInGames(), "brutal");
        finishBatch(bench, 30);
        QTRY_COMPARE(bench.find<QComboBox>("chartPlayer").currentData().toString(), "casual");
        QTRY_VERIFY(says(bench.window(), "(30 runs)"));
        finishBatch(bench, 30);
        QCOMPARE(bench.ask("SELECT count(*) FROM runs WHERE preset = 'Brutal'"), 30);
    }

    void cancellingKeepsAnUnbrokenStretchOfSeeds() {
        Workbench bench(builtInGames(), "brutal");
        startBatch(bench, 1'000'000);
        QTRY_VERIFY_WITH_TIMEOUT(bench.ask("SELECT count(*) FROM runs") > 0, kPatience);
        bench.find<QToolButton>("cancelBatch").click();
        QTRY_VERIFY_WITH_TIMEOUT(!bench.find<BatchBar>().isBusy(), kPatience);
        QCOMPARE(
            bench.ask("SELECT count(*) = max(seed) AND count(*) < 1e6 FROM runs WHERE preset = 'Brutal'"), 1);
    }

    void aRunOpensFromTheTableAndScrubs() {
        Workbench bench(builtInGames(), "arcade");
        finishBatch(bench, 3);
        auto& table = bench.find<RunsTab>();
        bench.find<ResultsPanel>().showRuns();
        QTRY_VERIFY(table.model()->rowCount() >= 3);
        emit table.doubleClicked(table.model()->index(0, 0));
        const PlayController& player = bench.window().player();
        QTRY_VERIFY(player.replay() != nullptr);

        const double duration = bench.ask("SELECT duration FROM runs ORDER BY id DESC");
        bench.find<QToolButton>("lastSeconds").click();
        QVERIFY(std::abs(toSeconds(player.replay()->run().time()) - (duration - 3)) < 0.03);
        bench.find<Timeline>().setValue(1000);
        QCOMPARE(player.replay()->run().time(), 1s);
        bench.find<QToolButton>("closeReplay").click();
        QVERIFY(player.replay() == nullptr);
    }

    void aReplayThatNoLongerMatchesIsRefused() {
        Workbench bench(builtInGames(), "brutal");
        finishBatch(bench, 1);
        Database(bench.workspace().database(), Database::Access::Write)
            .sql()
            .exec("UPDATE run SET seed = 77");
        bench.find<ReplayBar>().open(1);
        QTRY_VERIFY(says(bench.find<NoticeBar>(), "no longer matches its fingerprint"));
        QVERIFY(bench.window().player().replay() == nullptr);
    }
};

QTEST_MAIN(BotWindowTest)
#include "BotWindowTest.moc"
