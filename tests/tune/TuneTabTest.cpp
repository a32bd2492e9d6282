#include "app/gui/tune/TuneTab.h"

#include "app/gui/presets/DocumentManager.h"
#include "tests/support/CoinGame.h"
#include "tests/support/Scratch.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

using namespace feelbench;

namespace {

constexpr int kPatience = 120'000; // The tuner gets only the time that other tests leave.

struct Bench {
    Bench() { tab.show(); }

    template <class Widget>
    Widget& the(const char* name) {
        return *tab.findChild<Widget*>(name);
    }

    QTreeWidgetItem& row(int index) { return *the<QTreeWidget>("tuneRanges").topLevelItem(index); }
    std::string status() { return the<QLabel>("tuneStatus").text().toStdString(); }
    bool isIdle() { return the<QPushButton>("startTuning").text() == "Tune"; }
    const Values& values() const { return documents.current().edited().values; }

    void tuneTo(const QString& median) {
        the<QLineEdit>("targetValue").setText(median);
        the<QPushButton>("startTuning").click();
    }

    test::Scratch scratch;
    std::array<const GameDescription*, 1> games{&test::coinGame()};
    Workspace workspace{scratch.path()};
    DocumentManager documents{workspace, games};
    DocumentManager bots{workspace.players(), workspace.playerDrafts(), playerPresets()};
    QSettings settings{QString::fromStdString(workspace.windowSettings()), QSettings::IniFormat};
    TuneTab tab{documents, bots, settings};
};

} // namespace

class TuneTabTest : public QObject {
    Q_OBJECT

private slots:
    void offersOneUndoableEditThatKeepsOtherEdits() {
        Bench bench;
        bench.row(0).setCheckState(0, Qt::Checked);
        bench.tuneTo("0.5 s");
        std::vector<int> progress;
        connect(&bench.the<QProgressBar>({}), &QProgressBar::valueChanged, this,
                [&](int value) { progress.push_back(value); });
        bench.documents.current().setValue(1, 7);
        QTRY_VERIFY_WITH_TIMEOUT(bench.isIdle(), kPatience);
        VERIFY_CONTAINS(bench.status(), "meet every target");
        QVERIFY(!progress.empty() && std::ranges::is_sorted(progress));
        QVERIFY(bench.the<QLabel>("tuneNote").text().contains("edited since"));
        const Values before = bench.values();
        QCOMPARE(before.get("coin.lossChance"), 20);

        bench.the<QPushButton>("applyTuning").click();
        QVERIFY(std::abs(bench.values().get("coin.lossChance") - 50 / std::log(2)) < 4);
        QCOMPARE(bench.values().get("coin.stake"), 7);
        bench.documents.current().history().undo();
        QVERIFY(bench.values() == before);
    }

    void saysWhatIsWrongOrOutOfReach() {
        Bench bench;
        bench.tuneTo("5");
        VERIFY_CONTAINS(bench.status(), "Tick at least one");
        bench.row(0).setText(3, "30");
        bench.tuneTo("soon");
        VERIFY_CONTAINS(bench.status(), "is not a number");
        bench.tuneTo("5");
        QTRY_VERIFY_WITH_TIMEOUT(bench.isIdle(), kPatience);
        VERIFY_CONTAINS(bench.status(), "the nearest");
        bench.the<QPushButton>("applyTuning").click();
        QCOMPARE(bench.values().get("coin.lossChance"), 30);
    }

    void stopsAndRemembersTheQuestion() {
        Bench bench;
        bench.row(0).setText(3, "100000");
        bench.tuneTo("140");
        bench.the<QPushButton>("startTuning").click();
        QTRY_VERIFY_WITH_TIMEOUT(bench.isIdle(), kPatience);
        VERIFY_CONTAINS(bench.status(), "Stopped");

        TuneTab later(bench.documents, bench.bots, bench.settings);
        later.show();
        QCOMPARE(later.findChild<QLineEdit*>("targetValue")->text(), "140 s");
        QCOMPARE(later.findChild<QTreeWidget*>()->topLevelItem(0)->text(3), "100000");
    }

    void offersOnlyWhatReachesAnImportedProjectAtFirst() {
        Bench bench;
        Preset imported = bench.documents.current().edited();
        imported.name = "Imported";
        imported.project = {.name = "Theirs", .fields = {{"coin.stake", {{"Table", "stake"}}}}};
        bench.documents.add(imported);
        QVERIFY(bench.row(0).isHidden());
        QVERIFY(!bench.row(1).isHidden());
        bench.the<QCheckBox>("tuneAll").click();
        QVERIFY(!bench.row(0).isHidden());
    }
};

QTEST_MAIN(TuneTabTest)
#include "TuneTabTest.moc"
