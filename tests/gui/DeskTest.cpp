#include "app/gui/PresetDesk.h"
#include "presets/Files.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace feelbench;

namespace {

void set(PresetDesk& desk, std::string_view key, double value) {
    desk.current().setValue(desk.current().edited().values.schema().indexOf(key), value);
    desk.current().finishStep();
}

double massOf(const PresetDesk& desk, std::string_view name) {
    return desk.find(name)->edited().values.get("car.mass");
}

} // namespace

class DeskTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    Workspace workspace_;

private slots:
    void init() { workspace_ = {pathFromText(folder_.emplace().path().toStdString())}; }

    void aNewWorkspaceOpensOnArcade() {
        QCOMPARE(PresetDesk(workspace_, builtInGames()).current().name(), "Arcade");
    }

    void unsavedEditsOfEveryPresetComeBackAfterAQuit() {
        {
            PresetDesk desk(workspace_, builtInGames());
            set(desk, "car.mass", 111);
            desk.select(*desk.find("classic"));
            set(desk, "car.mass", 222);
        }
        const PresetDesk desk(workspace_, builtInGames());
        QCOMPARE(massOf(desk, "Arcade"), 111);
        QCOMPARE(massOf(desk, "Classic"), 222);
        QVERIFY(desk.find("Classic")->isModified() && !desk.find("Hills")->isModified());
    }

    void unsavedEditsComeBackAfterACrash() {
        PresetDesk neverClosed(workspace_, builtInGames());
        set(neverClosed, "car.mass", 111);
        QVERIFY(QSignalSpy(&neverClosed, &PresetDesk::draftsKept).wait());
        QCOMPARE(massOf(PresetDesk(workspace_, builtInGames()), "Arcade"), 111);
    }

    void savingAShippedPresetMovesItsEditsToACopy() {
        {
            PresetDesk desk(workspace_, builtInGames());
            set(desk, "car.mass", 111);
            QVERIFY_THROWS_EXCEPTION(std::exception, desk.save());
            desk.saveAs("Mine");
            QCOMPARE(desk.current().name(), "Mine");
        }
        const PresetDesk desk(workspace_, builtInGames());
        QCOMPARE(massOf(desk, "Mine"), 111);
        QVERIFY(!desk.find("Mine")->isModified() && !desk.find("Arcade")->isModified());
    }

    void aRevertCanBeUndone() {
        PresetDesk desk(workspace_, builtInGames());
        set(desk, "car.mass", 111);
        desk.current().revert();
        QVERIFY(!desk.current().isModified());
        desk.current().history().undo();
        QCOMPARE(massOf(desk, "Arcade"), 111);
    }

    void unsavedEditsFollowARename() {
        {
            PresetDesk desk(workspace_, builtInGames());
            desk.saveAs("Before");
            set(desk, "car.mass", 111);
            desk.rename("After");
        }
        const PresetDesk desk(workspace_, builtInGames());
        QCOMPARE(desk.documentsOfGame().size(), 7);
        QCOMPARE(massOf(desk, "After"), 111);
        QCOMPARE(desk.find("After")->saved().values.get("car.mass"), 200);
    }

    void editsOutliveTheirPresetsFile() {
        {
            PresetDesk desk(workspace_, builtInGames());
            desk.saveAs("Mine");
            set(desk, "car.mass", 111);
        }
        std::filesystem::remove(workspace_.presets() / "mine.json");
        QCOMPARE(massOf(PresetDesk(workspace_, builtInGames()), "Mine (recovered)"), 111);
    }

    void aDeletedPresetCanBeOpenedAgainWithItsLastEdits() {
        PresetDesk desk(workspace_, builtInGames());
        desk.saveAs("Mine");
        set(desk, "car.mass", 111);
        desk.remove();
        QVERIFY(desk.find("Mine") == nullptr);

        for (int times = 0; times < 2; ++times)
            desk.open(workspace_.presets() / "deleted" / "mine.json");
        QCOMPARE(massOf(desk, "Mine"), 111);
        QCOMPARE(desk.documentsOfGame().size(), 7);
    }

    void draftsThatCannotBeWrittenAreReported() {
        writeFileAtomically(workspace_.drafts(), "a file where the folder should be");
        PresetDesk desk(workspace_, builtInGames());
        set(desk, "car.mass", 111);
        QVERIFY(QSignalSpy(&desk, &PresetDesk::draftsFailed).wait());
        QCOMPARE(massOf(desk, "Arcade"), 111);
    }
};

QTEST_GUILESS_MAIN(DeskTest)
#include "DeskTest.moc"
