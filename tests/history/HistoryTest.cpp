#include "app/gui/history/HistoryDialog.h"
#include "app/gui/presets/PresetActions.h"
#include "simcore/files/Files.h"
#include "tests/history/Dialogs.h"
#include "tests/support/Property.h"
#include "tests/support/Scratch.h"
#include "tests/support/Tunnel.h"
#include "widgets/Theme.h"
#include "widgets/tables/DifferenceDialog.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>

using namespace feelbench;
using namespace feelbench::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

using Masses = std::vector<double>;

Preset weighing(int mass, std::string name = "Fast") {
    return {&tunnel::game(), std::move(name), tunnelValues({fmt::format("car.mass={}", mass)})};
}

void click(QWidget& dialog, const char* button) {
    dialog.findChild<QPushButton*>(button)->click();
}

QTableWidget& selectRows(HistoryDialog& dialog, std::initializer_list<int> rows) {
    auto& list = *dialog.findChild<QTableWidget*>("versions");
    list.clearSelection();
    for (const int row : rows)
        list.setRangeSelected({row, 0, row, list.columnCount() - 1}, true);
    return list;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> scratch_;
    std::optional<PresetLibrary> library_;
    std::vector<std::string> problems_;

    fs::path path(const char* inside = "") const { return *scratch_ / "presets" / inside; }
    void reopen() { library_.emplace(path(), gamePresets(builtInGames())); }
    auto entries(const char* name = "Fast") {
        return library_->historyOf(name).entries(&tunnel::game(), problems_);
    }

    Masses masses(const char* name = "Fast") {
        Masses all;
        for (const PresetHistory::Entry& entry : entries(name))
            all.push_back(entry.preset.values.get("car.mass"));
        return all;
    }

    void saveInTurn(std::initializer_list<int> versions) {
        library_->add(weighing(*versions.begin()));
        for (const int mass : versions)
            library_->save(weighing(mass));
    }

private slots:
    void initTestCase() { applyTheme(); }

    void init() {
        scratch_.emplace();
        problems_.clear();
        reopen();
    }

    void everySaveThatChangesSomethingIsAPlainDatedFile() {
        const auto start = std::chrono::system_clock::now();
        saveInTurn({800, 900, 900, 800});
        reopen();
        QCOMPARE(masses(), (Masses{800, 900, 800}));
        QVERIFY(std::chrono::abs(entries().back().savedAt - start) < 60s);
        QVERIFY(gamePresets(builtInGames()).read(jsonFilesIn(path("history/fast")).at(1), problems_) ==
                weighing(900));
        QVERIFY(problems_.empty() && library_->problems().empty());
    }

    void anyDateReadsBackAndALaterSaveComesAfterIt() {
        checkProperty(
            [this] {
                init();
                const qint64 time = *rc::gen::resize(100, rc::gen::inRange<qint64>(0, 8000000000000));
                const QString stamp = QDateTime::fromMSecsSinceEpoch(time)
                                          .toUTC()
                                          .toString(Qt::ISODateWithMs)
                                          .replace(':', '-');
                writeBytes(path("history/fast") / (stamp.toStdString() + ".json"),
                           formatPreset(weighing(800)));
                const PresetHistory history(path("fast.json"), gamePresets(builtInGames()).parse);
                history.record(weighing(900));
                const auto all = history.entries(&tunnel::game(), problems_);
                RC_ASSERT(all.at(0).savedAt.time_since_epoch().count() == time);
                RC_ASSERT(all.at(1).preset.values.get("car.mass") == 900);
            },
            25);
    }

    void aNoteCanBeWrittenChangedAndRemoved() {
        saveInTurn({800, 900});
        const PresetHistory history = library_->historyOf("Fast");
        const auto first = entries().front().savedAt;
        for (const char* note : {"<b>lighter</b> é", "changed", "", "kept"}) {
            history.setNote(first, note);
            QCOMPARE(entries().front().note, note);
        }
        VERIFY_CONTAINS(refusalOf([&] { history.setNote(first, std::string(3000, 'a')); }), "limit of 2048");
        QVERIFY(entries().front().note == "kept" && entries().back().note.empty());
    }

    void aVersionFromOutsideIsKeptBeforeItIsOverwritten() {
        saveInTurn({800});
        writeBytes(path("fast.json"), formatPreset(weighing(850)));
        library_->save(weighing(900), PresetLibrary::Replace::AnyVersion);
        writeBytes(path("fast.json"), formatPreset(weighing(800))); // which the history has
        library_->save(weighing(950), PresetLibrary::Replace::AnyVersion);
        QCOMPARE(masses(), (Masses{800, 850, 900, 950}));
        QCOMPARE(entries().at(1).note, "Found on disk");

        writeBytes(path("fast.json"), "<<<<<<< HEAD");
        library_->save(weighing(950), PresetLibrary::Replace::AnyVersion);
        QVERIFY(std::ranges::any_of(fs::directory_iterator(path("history/fast")),
                                    [](const auto& file) { return bytesOf(file) == "<<<<<<< HEAD"; }));
        QVERIFY(entries().size() == 4 && problems_.empty());
    }

    void historyFollowsARenameAndADeleteButNotAName() {
        saveInTurn({800, 900});
        library_->rename("Fast", "Quick");
        library_->save(weighing(900, "Quick"));
        saveInTurn({700});
        reopen();
        QCOMPARE(masses("Quick"), (Masses{800, 900}));
        QCOMPARE(masses(), Masses{700});

        library_->remove("Quick");
        library_->add(weighing(600, "Quick"));
        QCOMPARE(masses("Quick"), Masses{600});
        QCOMPARE(jsonFilesIn(path("deleted/history/quick")).size(), 2U);

        fs::remove(path("fast.json"));
        reopen();
        saveInTurn({500});
        QCOMPARE(masses(), Masses{500});
        QCOMPARE(jsonFilesIn(path("deleted/history/fast-orphaned")).size(), 1U);
    }

    void aDamagedEntryIsReportedSkippedAndLeftAlone() {
        saveInTurn({800, 850, 900});
        const fs::path damaged = jsonFilesIn(path("history/fast")).at(1);
        writeBytes(damaged, "torn");
        writeBytes(path("history/fast/2026-02-30T00-00-00.000Z.json"), formatPreset(weighing(700)));
        QCOMPARE(masses(), (Masses{800, 900}));
        VERIFY_CONTAINS(problems_.at(0), "not a date");
        VERIFY_CONTAINS(problems_.at(1), textOf(damaged));
        QCOMPARE(bytesOf(damaged), "torn");
    }

    void aSaveOutlivesAHistoryThatCannotBeWritten() {
        writeBytes(path("history"), "a file where the folder should be");
        QWidget window;
        QSettings settings(QString::fromStdString(*scratch_ / "window.ini"), QSettings::IniFormat);
        DocumentManager documents(path(), *scratch_ / "drafts", gamePresets(builtInGames()));
        const PresetActions actions("Preset", documents, settings, &window);
        QString said;
        answerNext(said);
        documents.add(weighing(800));
        QTRY_VERIFY(said.contains("cannot be written"));

        reopen();
        library_->save(weighing(900));
        QVERIFY(!library_->takeHistoryFailures().empty());
        QVERIFY(gamePresets(builtInGames()).read(path("fast.json"), problems_) == weighing(900));
    }

    void theDialogComparesNotesAndRestores() {
        saveInTurn({800, 850, 900});
        library_->rename("Fast", "Quick");
        QWidget window;
        QSettings settings(QString::fromStdString(*scratch_ / "window.ini"), QSettings::IniFormat);
        DocumentManager documents(path(), *scratch_ / "drafts", gamePresets(builtInGames()));
        const PresetActions actions("Preset", documents, settings, &window);
        QVERIFY(!actions.historyAction()->isEnabled());
        documents.select(*documents.find("Quick"));

        std::vector<Preset> compared;
        connect(&actions, &PresetActions::comparisonWanted,
                [&](const auto& revisions) { compared = revisions; });
        onNext<HistoryDialog>([](HistoryDialog& dialog) {
            QTableWidget& list = selectRows(dialog, {1});
            QVERIFY(list.item(0, 3)->text().contains("850 → 900 kg"));
            click(dialog, "note");
            QTest::keyClicks(list.findChild<QLineEdit*>(), "<b>Heavier");
            QTest::keyClick(list.findChild<QLineEdit*>(), Qt::Key_Return);
            QTRY_COMPARE(list.item(1, 2)->text(), "<b>Heavier");
            selectRows(dialog, {0, 2});
            QCOMPARE(dialog.findChild<DifferenceTable*>()->model()->index(0, 2).data(), "800 kg");
            click(dialog, "compare");
        });
        actions.historyAction()->trigger();
        QVERIFY((compared == std::vector{weighing(800, "Quick"), weighing(900, "Quick")}));
        QCOMPARE(entries("Quick").at(1).note, "<b>Heavier");

        onNext<HistoryDialog>([](HistoryDialog& dialog) {
            selectRows(dialog, {2});
            click(dialog, "restore");
        });
        actions.historyAction()->trigger();
        QVERIFY(documents.current().edited() == weighing(800, "Quick"));
        documents.current().history().undo();
        QVERIFY(!documents.current().isModified());
    }

    void versionsThatPlayAlikeAreOneRevision() {
        saveInTurn({800, 900});
        Preset foggy = weighing(900);
        foggy.values.set("view.fogDistance", 77);
        library_->save(foggy);
        Document document(foggy);
        HistoryDialog dialog(library_->historyOf("Fast"), document, nullptr);
        selectRows(dialog, {0, 1});
        QVERIFY(!dialog.findChild<QPushButton*>("compare")->isEnabled());

        std::vector<Preset> batch;
        connect(&dialog, &HistoryDialog::batchWanted, [&](const auto& revisions) { batch = revisions; });
        selectRows(dialog, {0, 1, 2});
        click(dialog, "batch");
        QVERIFY((batch == std::vector{weighing(800), foggy}));
    }

    void aPlayerHasAHistoryButNoRuns() {
        DocumentManager documents(*scratch_ / "players", *scratch_ / "drafts", playerPresets());
        documents.saveAs("Mine");
        HistoryDialog dialog(documents.savedVersions(), documents.current(), nullptr);
        QCOMPARE(selectRows(dialog, {0}).rowCount(), 1);
        QVERIFY(dialog.findChild<QPushButton*>("batch")->isHidden());
    }
};

QTEST_MAIN(HistoryTest)
#include "HistoryTest.moc"
