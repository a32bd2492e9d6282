#include "app/gui/PresetDesk.h"
#include "presets/Files.h"
#include "presets/ShippedNotes.h"
#include "simcore/base/Localised.h"
#include "tests/support/Scratch.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace feelbench;
using namespace feelbench::test;
namespace fs = std::filesystem;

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

    fs::path file() const { return workspace_.presets() / "mine.json"; }

    /// As an editor or git would.
    void changeFile(std::string_view key, double value) const {
        std::vector<std::string> warnings;
        Preset preset = readPreset(file(), builtInGames(), warnings);
        preset.values.set(key, value);
        writeBytes(file(), formatPreset(preset));
    }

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

    void twoWindowsKeepTheirOwnEditsOfOnePreset() {
        {
            PresetDesk first(workspace_, builtInGames());
            PresetDesk second(workspace_, builtInGames());
            set(first, "car.mass", 111);
            set(second, "car.mass", 222);
        }
        for (int start = 0; start < 2; ++start) {
            const PresetDesk desk(workspace_, builtInGames());
            QCOMPARE((std::set{massOf(desk, "Arcade"), massOf(desk, "Arcade (recovered)")}),
                     (std::set{111.0, 222.0}));
            QCOMPARE(desk.documentsOfGame().size(), 7);
        }
    }

    void aWindowNeverDeletesTheDraftOfAnother() {
        {
            PresetDesk first(workspace_, builtInGames());
            set(first, "car.mass", 111);
            first.keepDrafts();
            PresetDesk second(workspace_, builtInGames());
            set(second, "car.mass", 222);
            second.keepDrafts();
            second.current().revert();
        }
        QCOMPARE(massOf(PresetDesk(workspace_, builtInGames()), "Arcade"), 111);
    }

    void aWindowThatOnlyLookedLeavesNoDraft() {
        {
            PresetDesk first(workspace_, builtInGames());
            set(first, "car.mass", 111);
            first.keepDrafts();
            const PresetDesk second(workspace_, builtInGames());
            first.current().revert();
        }
        QVERIFY(fs::is_empty(workspace_.drafts()));
    }

    void aPresetWithoutEditsFollowsItsFileUndoably() {
        PresetDesk desk(workspace_, builtInGames());
        desk.saveAs("Mine");
        changeFile("car.mass", 333);
        desk.reload();
        QVERIFY(massOf(desk, "Mine") == 333 && !desk.current().isModified());
        desk.current().history().undo();
        QVERIFY(massOf(desk, "Mine") == 200 && desk.current().isModified());
    }

    void editsAndAChangedFileWaitForAChoiceThroughAnyRestart() {
        {
            PresetDesk desk(workspace_, builtInGames());
            desk.saveAs("Mine");
            set(desk, "car.mass", 111);
        }
        changeFile("movement.speed", 33);
        changeFile("car.mass", 333);
        const std::string theirs = bytesOf(file());
        for (int start = 0; start < 2; ++start) {
            PresetDesk desk(workspace_, builtInGames());
            desk.select(*desk.find("Mine"));
            set(desk, "view.fogDistance", 70 + start);
            VERIFY_CONTAINS(refusalOf([&] { desk.save(); }), "mine.json: another program has changed it");
        }
        QCOMPARE(bytesOf(file()), theirs);

        PresetDesk desk(workspace_, builtInGames());
        desk.select(*desk.find("Mine"));
        desk.current().combine();
        desk.save();
        const Values& saved = desk.library().find("Mine")->preset.values;
        QVERIFY(saved.get("car.mass") == 111 && saved.get("movement.speed") == 33);
        QCOMPARE(saved.get("view.fogDistance"), 71);
    }

    void aFileThatComesBackAsItWasIsNoConflict() {
        PresetDesk desk(workspace_, builtInGames());
        desk.saveAs("Mine");
        set(desk, "car.mass", 111);
        for (const int mass : {333, 444, 200}) {
            changeFile("car.mass", mass);
            QVERIFY_THROWS_EXCEPTION(InputError, desk.save()); // even before it has been noticed
            desk.reload();
            QCOMPARE(desk.current().isInConflict(), mass != 200);
        }
        desk.save();
    }

    void editsStayWhateverTakesTheirFilesPlace() {
        for (const char* text :
             {R"({"format": "feelbench-preset", "name": "Other", "values": {}})",
              R"({"format": "feelbench-preset", "name": "Mine", "game": "dice", "values": {}})"}) {
            init();
            PresetDesk desk(workspace_, builtInGames());
            desk.saveAs("Mine");
            set(desk, "car.mass", 111);
            const std::size_t listed = desk.documents().size();
            writeBytes(file(), text);
            desk.reload();
            QCOMPARE(desk.documents().size(), listed + 1);
            desk.save();
            QCOMPARE(bytesOf(file()), text);
            VERIFY_CONTAINS(bytesOf(workspace_.presets() / "mine-2.json"), R"("car.mass": 111)");
        }
    }

    void aCopyThatArrivesDoesNotTakeTheOriginalsName() {
        PresetDesk desk(workspace_, builtInGames());
        desk.saveAs("Mine");
        fs::copy_file(file(), workspace_.presets() / "a copy.json");
        desk.reload();
        QVERIFY(desk.library().find("Mine")->file == file() && desk.find("Mine 2") != nullptr);
    }

    void deletingKeepsBothTheEditsAndAChangedFile() {
        PresetDesk desk(workspace_, builtInGames());
        desk.saveAs("Mine");
        set(desk, "car.mass", 111);
        changeFile("car.mass", 333);
        desk.remove();
        VERIFY_CONTAINS(bytesOf(workspace_.presets() / "deleted/mine.json"), R"("car.mass": 111)");
        VERIFY_CONTAINS(bytesOf(jsonFilesIn(workspace_.presets() / "deleted/history/mine").at(1)),
                        R"("car.mass": 333)");
    }

    void aHistoryIsFoundAfterARenameThatWasCutShort() {
        PresetDesk before(workspace_, builtInGames());
        before.saveAs("Mine");
        set(before, "car.mass", 111);
        before.save();
        before.rename("Yours");
        fs::rename(workspace_.presets() / "yours.json", file()); // the last step, undone

        PresetDesk desk(workspace_, builtInGames());
        desk.select(*desk.find("Yours"));
        std::vector<std::string> damage;
        QCOMPARE(desk.savedVersions().entries(desk.current().saved().game, damage).size(), 2);
    }

    void aTranslatedNoteIsShownButNeverSaved() {
        setTranslator([](const std::string& english) { return "译 " + english; });
        const auto backToEnglish = qScopeGuard([] { setTranslator({}); });
        PresetDesk desk(workspace_, builtInGames());
        desk.saveAs("Mine");
        QVERIFY(shownNotes(desk.current().edited().notes).starts_with("译 Fast and grippy"));
        QCOMPARE(shownNotes("Save"), "Save");
        QVERIFY(bytesOf(file()).find("译") == std::string::npos);
    }
};

QTEST_GUILESS_MAIN(DeskTest)
#include "DeskTest.moc"
