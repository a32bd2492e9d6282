#include "app/core/explore/Sweep.h"
#include "app/gui/unity/ExportDialog.h"
#include "app/gui/unity/ImportReviewDialog.h"
#include "tests/gui/Workbench.h"
#include "tests/history/Dialogs.h"
#include "tests/unity/OwnCopy.h"
#include "widgets/Convert.h"

#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>
#include <QWindow>

using namespace feelbench;
using namespace feelbench::test;

namespace {

void drop(QWidget& window, const std::filesystem::path& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(textOf(path)))});
    QDropEvent event(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &event);
}

QString markOf(Workbench& bench, const QString& key) {
    const auto* mark = bench.find<ParamRow>(key).findChild<QLabel*>("reach");
    return mark->isHidden() ? QString() : mark->text();
}

} // namespace

class ImportWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedProjectIsReviewedPlayedAndMarked() {
        const Scratch project;
        publishedScene().saveIn(project, "Game");
        Workbench bench;
        QCOMPARE(markOf(bench, "car.mass"), "");

        QTimer user;
        connect(&user, &QTimer::timeout, this, [&bench] {
            auto* dialog = bench.window().findChild<ImportReviewDialog*>();
            if (dialog == nullptr || dialog->findChild<QTreeWidget*>("imported")->topLevelItemCount() == 0)
                return;
            dialog->findChild<QLineEdit*>("name")->setText("Mine");
            dialog->findChild<QPushButton*>("add")->click();
        });
        user.start(10);
        drop(bench.window(), project.path());
        QTRY_COMPARE(bench.document().name(), "Mine");
        user.stop();
        QCOMPARE(bench.window().player().values().get("car.mass"), 900);

        bench.close();
        bench.open();
        QCOMPARE(markOf(bench, "car.mass"), "◆");
        QCOMPARE(markOf(bench, "world.gateChance"), "◆");
        QCOMPARE(markOf(bench, "car.length"), "◇");
        QCOMPARE(markOf(bench, "world.spawnRule"), "◇");
    }

    void aRuleIsChosenInTheReviewAndIsThenLocked() {
        const OwnCopy project;
        project.change("Judge", "tally += 1", "tally += 10");
        Workbench bench;
        ImportReviewDialog dialog(project.path(), builtInGames(), bench.window().documents(), nullptr);
        QTRY_VERIFY(dialog.findChild<QPushButton*>("add")->isEnabled());
        QVERIFY(dialog.findChild<QLabel*>("difference")->text().contains("10 points"));
        emit dialog.findChild<ParamRow*>("movement.rotateSpeed")->editor()->proposed(44);
        dialog.accept();

        const auto valueOf = [&bench](const char* key) { return bench.document().edited().values.get(key); };
        Editor* roll = bench.find<ParamRow>("movement.rotateSpeed").editor();
        QVERIFY(!roll->isEnabled());
        emit roll->proposed(50);
        QCOMPARE(valueOf("movement.rotateSpeed"), 44);
        bench.type("world.gateChance", "2.6");
        QCOMPARE(valueOf("world.gateChance"), 3);

        for (QToolButton* unlock : bench.window().findChildren<QToolButton*>("unlock"))
            if (unlock->isVisible())
                unlock->click();
        bench.type("movement.rotateSpeed", "50");
        bench.type("world.gateChance", "2.6");
        QCOMPARE(valueOf("movement.rotateSpeed"), 50);
        QCOMPARE(valueOf("world.gateChance"), 2.6);
        for (int step = 0; step < 3; ++step)
            bench.document().history().undo();
        QVERIFY(!roll->isEnabled());
    }

    void aSweepOfAWholeFieldTakesWholeNumbers() {
        const Preset preset = OwnCopy().imported().preset;
        const std::array<std::string, 1> grid{"world.gateChance=1.064:4:9"};
        const Sweep sweep({.preset = preset, .runs = 1}, parseGrids(grid, preset.values.schema()));
        QCOMPARE(sweep.variations().front().grid(), (std::vector<double>{2, 3, 4}));
    }

    void anExportWarnsOnlyOfWhatWasChanged() {
        Preset preset = OwnCopy().imported().preset;
        QVERIFY(unity::shortfallsOf(preset, &preset.project.value()).empty());
        preset.project->fields["input.sensitivity"] = {{"InputManager", "sensitivity"}};
        preset.values.set("input.sensitivity", 9);
        preset.values.set("car.pitchDamping", 2);
        QStringList keys;
        for (const unity::Shortfall& shortfall : unity::shortfallsOf(preset, &preset.project.value()))
            keys << toQt(shortfall.param->key);
        QCOMPARE(keys.join(u' '), "input.sensitivity car.pitchDamping");
    }

    void nothingIsAddedUnderATakenNameOrFromAnotherGame() {
        const Scratch project;
        publishedScene().saveIn(project, "Game");
        Workbench bench;
        const std::size_t before = bench.window().documents().all().size();

        ImportReviewDialog taken(project.path(), builtInGames(), bench.window().documents(), nullptr);
        QTRY_VERIFY(taken.findChild<QPushButton*>("add")->isEnabled());
        taken.findChild<QLineEdit*>("name")->setText("Classic");
        taken.accept();
        QVERIFY(taken.findChild<QLabel*>("problem")->text().contains("Classic"));

        SmallScene().add("Hero", {script("jumpHeight: 2")}).saveIn(project, "Game");
        ImportReviewDialog other(project.path(), builtInGames(), bench.window().documents(), nullptr);
        QTRY_COMPARE(other.result(), ImportReviewDialog::kAsOwnGame);
        other.accept();
        QCOMPARE(bench.window().documents().all().size(), before);
    }

    void anExportWritesUnsavedEditsAndAsksBeforeReplacingWork() {
        const Scratch project;
        Workbench bench(builtInGames(), "classic");
        bench.type("car.mass", "1234");
        ExportDialog dialog(bench.window().documents(), "relative", &bench.window());
        dialog.show();
        auto* folder = dialog.findChild<QLineEdit*>("folder");
        auto* write = dialog.findChild<QPushButton*>("exportNow");
        const auto* status = dialog.findChild<QLabel*>("status");
        QTRY_VERIFY(status->text().contains("full path"));

        folder->setText(toQt(textOf(project.path())));
        QTRY_VERIFY(write->isEnabled());
        QVERIFY(std::filesystem::is_empty(project.path()));
        write->click();
        QTRY_VERIFY(status->text().contains("up to date"));
        std::filesystem::path asset;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(project.path()))
            if (entry.path().extension() == ".asset")
                asset = entry.path();
        const std::string exported = bytesOf(asset);
        VERIFY_CONTAINS(exported, ": 1234");

        writeBytes(asset, replaced(exported, ": 1234", ": 77"));
        folder->insert(" ");
        for (const QString answer : {"Cancel", "Replace"}) {
            QTRY_VERIFY(write->isEnabled());
            VERIFY_CONTAINS(bytesOf(asset), ": 77");
            QString said;
            answerNext(said, answer);
            write->click();
            QVERIFY(said.contains(toQt(textOf(asset.filename()))));
        }
        QTRY_COMPARE(bytesOf(asset), exported);
    }

    void aDroppedPresetIsOpened() {
        const Scratch folder;
        Workbench bench;
        Preset preset = bench.document().edited();
        preset.name = "From a friend";
        writeBytes(folder / "a.json", formatPreset(preset));
        drop(bench.window(), folder / "a.json");
        QTRY_COMPARE(bench.document().name(), preset.name);
    }
};

QTEST_MAIN(ImportWindowTest)
#include "ImportWindowTest.moc"
