#include "app/core/playtest/PlaytestFile.h"
#include "app/core/playtest/Storage.h"
#include "app/core/workspace/Workspace.h"
#include "presets/Drafts.h"
#include "presets/PresetLibrary.h"
#include "simcore/run/Replay.h"
#include "telemetry/Merge.h"
#include "telemetry/Queries.h"
#include "tests/durability/Inspect.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace feelbench;
using namespace feelbench::test;
namespace fs = std::filesystem;

namespace {

/// Against what another JSON reader finds in the file.
void verifyValues(const PresetLibrary::Entry& entry) {
    const QJsonObject values =
        QJsonDocument::fromJson(QByteArray::fromStdString(bytesOf(entry.file)))["values"].toObject();
    QVERIFY(!values.isEmpty() && entry.warnings.empty());
    const Values& read = entry.preset.values;
    for (const QString& key : values.keys()) {
        const std::size_t index = read.schema().indexOf(key.toStdString());
        if (values[key].isDouble())
            QCOMPARE(read[index], values[key].toDouble());
        else
            QCOMPARE(read.text(index), values[key].toVariant().toString().toStdString());
    }
}

/// Whatever the rules' version is now: new rules must go beside the old, which stored runs need.
void verifyReplays(const fs::path& file, int lastRun) {
    Database database(file, Database::Access::Read);
    for (int id = 1; id <= lastRun; ++id) {
        const StoredRun run = loadRun(database, id, builtInGames());
        QCOMPARE(run.record.values->revision(), run.series.revision);
        QVERIFY2(Replay(run.record).matches(), qPrintable(QString::number(id)));
    }
}

} // namespace

/// What version 0.1.0 wrote can still be read.
class FixtureTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    Workspace workspace_{scratch_ / "workspace"};

private slots:
    void initTestCase() {
        fs::copy(FEELBENCH_SOURCE_DIR "/tests/fixtures/0.1.0", workspace_.folder,
                 fs::copy_options::recursive);
    }

    void presetsKeepTheirValuesAndRevisions() {
        const PresetLibrary library(workspace_.presets(), gamePresets(builtInGames()));
        QVERIFY(library.problems().empty());
        const std::map<std::string, std::string> revisions{{"tunnel", "607e05b640e5"},
                                                           {"stack", "1b488b345061"},
                                                           {"dice", "073f964fed31"},
                                                           {"arena", "cd9bd64de19e"}};
        for (const auto& [game, revision] : revisions) {
            const PresetLibrary::Entry* entry = library.find("Old " + game);
            QVERIFY(entry != nullptr && entry->preset.game->info().id == game);
            QCOMPARE(entry->preset.values.revision(), revision);
            QCOMPARE(entry->preset.notes, "Two lines,\nwith \"quotes\" and 隧道.");
            verifyValues(*entry);
        }
    }

    void aPlayerKeepsItsValues() {
        const PresetLibrary library(workspace_.players(), playerPresets());
        QCOMPARE(library.entries().back().preset.values.get("reaction.time"), 0.35);
        verifyValues(library.entries().back());
    }

    void aDraftAndAHistoryStillBelongToTheirPreset() {
        PresetLibrary library(workspace_.presets(), gamePresets(builtInGames()));
        const Preset saved = library.find("Old tunnel")->preset;
        std::vector<std::string> problems;
        const auto drafts = Drafts(workspace_.drafts()).load(gamePresets(builtInGames()), problems);
        QVERIFY(drafts.at(0).edited.values.get("car.mass") == 321.5 && drafts.at(0).base == saved);
        const auto versions = library.historyOf(saved.name).entries(saved.game, problems);
        QVERIFY(versions.size() == 1 && versions[0].preset == saved && versions[0].note.empty());
        QVERIFY(problems.empty());
    }

    void theDatabaseKeepsItsRunsAlsoThroughAMerge() {
        mergeDatabases(scratch_ / "merged", std::vector{workspace_.database()});
        for (const fs::path& file : {workspace_.database(), scratch_ / "merged"}) {
            verifyReplays(file, 15);
            QVERIFY(isIntact(file));
            QCOMPARE(
                answerTo(file, "SELECT game, count(*), sum(score) FROM runs GROUP BY game ORDER BY game"),
                "arena|3|3|dice|3|23|stack|3|44|tunnel|8|26");
            QCOMPARE(answerTo(file, "SELECT outcome, duration, edited FROM runs WHERE player = 'human'"),
                     "quit|3.0|1");
            QCOMPARE(answerTo(file, "SELECT duration, died FROM runs WHERE player = 'imported' ORDER BY id"),
                     "12.5|1|65.0|0");
            QCOMPARE(answerTo(file, "SELECT sum(kind * count) FROM tallies"), "23"); // the dice's scores
            QCOMPARE(answerTo(file, "SELECT count(*) FROM events WHERE run = 3"), "1");
        }
        Database database(workspace_.database(), Database::Access::Read);
        const Edit edit = loadRun(database, 1, builtInGames()).record.edits.at(0);
        QVERIFY(edit.step == 60 && edit.value == 12.5);
    }

    void eachOfTheTunnelsDeathsStillReplays() {
        const fs::path file = workspace_.folder / "deaths.sqlite";
        QCOMPARE(answerTo(file, "SELECT DISTINCT outcome FROM runs ORDER BY 1"), "flip|gateFrame|obstacle");
        QCOMPARE(answerTo(file, "SELECT max(id) FROM runs"), "12");
        verifyReplays(file, 12);
    }

    void aPlaytestKeepsItsResults() {
        const fs::path file = workspace_.folder / "old.playtest";
        verifyReplays(file, 2);
        const playtest::Playtest test = playtest::readPlaytestFile(file, builtInGames());
        QVERIFY(test.name == "Old playtest" && test.rounds == 2 && test.roundSeconds == 30);
        QCOMPARE(test.arms.at(1).values.get("car.mass"), 321.5);

        Database database(file, Database::Access::Read);
        const playtest::Evidence evidence = playtest::loadEvidence(database, test.uuid);
        QCOMPARE(evidence.rounds.size(), 2U);
        const playtest::Answer& answer = evidence.answers.at(0).answer;
        QVERIFY(answer.choice == playtest::Choice::Second && answer.ratings[1].fun == 5);
        QCOMPARE(answer.comment, "Made up by a script.");
    }
};

QTEST_APPLESS_MAIN(FixtureTest)
#include "FixtureTest.moc"
