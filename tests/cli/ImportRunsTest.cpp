#include "tests/cli/Terminal.h"

using namespace feelbench::test;
namespace fs = std::filesystem;

/// Logs as they come, through the real command line.
class ImportRunsTest : public QObject, Terminal {
    Q_OBJECT

    Reply add(const QString& arguments) { return cli("import-runs --db runs.sqlite " + arguments); }

    /// An expression for each row, with blanks between them.
    std::string each(const std::string& expression, const std::string& view = "runs",
                     const char* file = "runs.sqlite") {
        return ask(*home_ / file,
                   fmt::format("SELECT group_concat(quote({}), ' ') FROM {}", expression, view));
    }

    std::string tags(const char* file = "runs.sqlite") {
        return replaced(each("run || ':' || name || '=' || value", "tags", file), "'", "");
    }

private slots:
    void init() {
        home_ = std::make_unique<Scratch>();
        fs::copy(FEELBENCH_SOURCE_DIR "/tests/fixtures/logs", home_->path());
    }

    void readsOrdinaryLogs_data() {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("values");
        const auto row = [](const char* arguments, const char* expression, const char* values) {
            QTest::newRow(arguments) << expression << values;
        };
        row("no-header.csv --column preset=#1 --column duration=#2 --column died=#3", "duration",
            "41.5 12.0 9.0");
        row("duration-millis.csv --column duration=durationMillis", "duration", "41.5 12.0");
        row("duration-millis.csv --unit s", "duration", "41500.0 12000.0");
        row("duration-hours.csv", "duration", "1800.0 900.0");
        row("shared-uuid.csv --column uuid=", "duration", "41.0 12.0 9.0");
        row("comma-in-number.csv --drop #4", "duration", "41.0 12.0");
        row("letter-case.csv", "preset", "'Easy' 'Easy' 'Easy' 'Café' 'Café' 'Łatwy' 'Łatwy'");
        row("wins.csv --not-death win --not-death Complete --not-death timeout", "died", "0 1 0 0");
        row("wins.csv --died-when spikes", "died", "0 1 0 0");
        row("wins.csv --value died=1 --not-death Win", "died", "0 1 1 1");
        row("wins.csv --where outcome=win --where outcome=spikes --where duration!=41", "duration", "90.0");
        row("every-row-ended.csv --column preset=level --column duration=survived --unit ms --value died=1",
            "preset || duration || died", "'Easy41.51' 'Hard9.01'");
        row("status-1-2.csv --column died=status --died-when 2", "died", "1 0 1");
        row("events.jsonl --where event=end --column duration=run.seconds --column died=run.died",
            "preset || duration || died", "'Easy41.51' 'Hard9.00'");
        row("row-names.csv", "preset || duration", "'Easy41.5' 'Hard9.0'");
        row("dates.csv", "unixepoch(startedAt)", "1706725800 1706725800 1706725800");
        row("spelt-durations.csv", "duration", "83.5 83.0 1105.0 83.0");
        row("game-and-score.csv --column game=", "score", "12.5 3.25");
        row("tagged.csv", "person", "'ann' 'ann' 'bo'");
        row("tagged.csv --column duration=", "duration", "NULL NULL NULL");
    }

    void readsOrdinaryLogs() {
        QFETCH(QString, expression);
        QFETCH(QString, values);
        const Reply reply = add(QTest::currentDataTag());
        QVERIFY2(reply.status == 0, reply.err.c_str());
        QCOMPARE(each(expression.toStdString()).c_str(), values);
    }

    void namesTheFlagThatHelps_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("shared-uuid.csv") << 2 << "does not identify runs (--column uuid= ";
        QTest::newRow("comma-in-number.csv") << 2 << "line 2: column #4 has no name, so \"41,5\"";
        QTest::newRow("game-and-score.csv") << 2 << "--column game= ";
        QTest::newRow("status-1-2.csv") << 2 << "--value died=1";
        QTest::newRow("status-1-2.csv --column died=status") << 2 << "--died-when";
        QTest::newRow("every-row-ended.csv") << 2 << "--column duration= ";
        QTest::newRow("events.jsonl --column duration=run.seconds --column died=run.died")
            << 2 << "line 1: duration is missing (--where 'run.seconds!='";
        QTest::newRow("tagged.csv --drop emial") << 2 << "no column \"emial\" to drop";
        QTest::newRow("tagged.csv --where platform") << 2 << "COLUMN=TEXT";
        QTest::newRow("tagged.csv status-1-2.csv") << 2 << "status-1-2.csv: a column for outcome";
        QTest::newRow("wins.csv") << 0 << "--not-death";
        QTest::newRow("wins.csv --not-death victory") << 0 << "no run ends with \"victory\"";
        QTest::newRow("dates.csv") << 0 << "people are unknown";
        QTest::newRow("player-is-a-person.csv") << 0 << "--column person=player";
        QTest::newRow("score-only.csv") << 0 << "only scores (--column duration=HEADER)";
    }

    void namesTheFlagThatHelps() {
        QFETCH(int, status);
        QFETCH(QString, message);
        const Reply reply = add(QTest::currentDataTag());
        VERIFY_CONTAINS(reply.err, message.toStdString());
        QCOMPARE(reply.status, status);
        QCOMPARE(fs::exists(*home_ / "runs.sqlite"), status == 0);
    }

    void saysWhichColumnWentWhere() {
        const Reply reply = add("tagged.csv --drop country");
        for (const char* part : {"person from \"user_id\"", "duration in s", "Tags           \"platform\"\n",
                                 "Dropped        \"country\""})
            VERIFY_CONTAINS(reply.out, part);
        QCOMPARE(reply.err, "");
        QCOMPARE(tags(), "1:platform=phone 2:platform=phone 3:platform=desktop");

        const QJsonObject json = add("tagged.csv dates.csv --json").json();
        QVERIFY(json["imported"] == 3 && json["skipped"] == 3 && json["completed"] == 2);
        QCOMPARE(json["files"][0]["columns"]["person"], "user_id");
    }

    void aRowKeepsItsIdentityWhateverTheConditions() {
        QCOMPARE(add("tagged.csv --json --where platform=desktop").json().value("imported"), 1);
        QCOMPARE(add("tagged.csv --json").json().value("imported"), 2);
        QCOMPARE(add("tagged.csv --json --where preset=easy").json().value("skipped"), 2);
    }

    void oneColumnForEachPresetGivesRunsOfBoth() {
        writeBytes(*home_ / "wide.csv", "A,B\n1,2\n3,4\n");
        add("wide.csv --column score=A --value preset=A");
        add("wide.csv --column score=B --value preset=B");
        QCOMPARE(each("preset || score"), "'A1' 'A3' 'B2' 'B4'");
    }

    void importingAgainCompletesWhatTheReleaseStored() {
        fs::rename(*home_ / "imported-by-0.1.0.sqlite", *home_ / "runs.sqlite");
        const auto counts = [this](const QString& arguments) {
            const QJsonObject json = add("--json " + arguments).json();
            return fmt::format("{} new, {} completed", json["imported"].toInt(-1),
                               json["completed"].toInt(-1));
        };
        QCOMPARE(counts("tagged.csv"), "0 new, 3 completed");
        QCOMPARE(counts("tagged.csv"), "0 new, 0 completed");
        QCOMPARE(each("person", "runs WHERE id <= 3"), "'ann' 'ann' 'bo'");
        QCOMPARE(tags(), "1:platform=phone 1:country=NA 2:platform=phone 2:country=NA 3:platform=desktop");

        for (const char* expected : {"1 new, 0 completed", "0 new, 0 completed"})
            QCOMPARE(counts("no-header.csv --column preset=#1 --column duration=#2 --column died=#3"),
                     expected);

        QCOMPARE(counts("player-is-a-person.csv --column person=player"), "0 new, 60 completed");
        QCOMPARE(each("player", "(SELECT DISTINCT player FROM runs)"), "'imported'");

        QCOMPARE(counts("letter-case.csv"), "0 new, 0 completed");
        QCOMPARE(each("preset", "runs WHERE preset = 'EASY'"), "'EASY'");
        VERIFY_CONTAINS(add("duration-millis.csv").err,
                        "with another duration or ending, and left so: 2 runs");
    }

    void tagsAndMissingDurationsSurviveExportAndMerge() {
        writeBytes(*home_ / "odd.csv",
                   "preset,score,id,game,=v,tag:tag:y,w,w\nA,0.5,7,NA,-3,\"a\"\"\\\nb\",=1,é\n");
        add("tagged.csv odd.csv --column game=");
        const std::string expected =
            "1:platform=phone 1:country=NA 2:platform=phone 2:country=NA 3:platform=desktop "
            "4:id=7 4:game=NA 4:=v=-3 4:tag:y=a\"\\\nb 4:w==1 4:w#8=é";
        QCOMPARE(tags(), expected);

        QCOMPARE(cli("export-runs --db runs.sqlite -o out.csv").status, 0);
        VERIFY_CONTAINS(bytesOf(*home_ / "out.csv"), ",platform,country,tag:id,tag:game,'=v,");
        cli("import-runs --db copy.sqlite out.csv");
        cli("import-runs --db merged.sqlite tagged.csv --drop country --column person= --drop user_id");
        QCOMPARE(cli("merge --json --db merged.sqlite runs.sqlite").json().value("added"), 1);
        for (const char* file : {"copy.sqlite", "merged.sqlite"}) {
            QCOMPARE(each("name || value", "tags", file), each("name || value", "tags"));
            QCOMPARE(each("duration", "runs", file), "41.0 41.0 9.0 NULL");
            QCOMPARE(each("person", "runs", file), "'ann' 'ann' 'bo' NULL");
        }
    }

    void aBuiltInGamesLogMayHaveAnythingInItsPlaceColumns() {
        writeBytes(*home_ / "odd.csv", "preset,score,x,x\nA,1,left,a\nA,2,7,b\n");
        add("odd.csv");
        QCOMPARE(each("x", "runs"), "NULL 7.0");
        QCOMPARE(tags(), "1:x=a 2:x=b");
    }

    void calibrationLeavesOutRunsWithoutADuration() {
        add("score-only.csv");
        VERIFY_CONTAINS(cli("calibrate --db runs.sqlite classic -o bot.json").err,
                        "28 runs without a duration");
    }

    void everyCommandCallsAFileWithoutItsEndDamaged() {
        add("tagged.csv");
        fs::resize_file(*home_ / "runs.sqlite", fs::file_size(*home_ / "runs.sqlite") - 1000);
        const std::string before = bytesOf(*home_ / "runs.sqlite");
        for (const QString command :
             {"export-runs -o out.csv", "compare", "report -o out.html", "events", "replay 1",
              "import-runs dates.csv", "simulate classic --runs 1", "merge imported-by-0.1.0.sqlite"}) {
            const Reply reply = cli(command + " --db runs.sqlite");
            VERIFY_CONTAINS(reply.err, "runs.sqlite: the database is damaged");
            QCOMPARE(reply.status, 2);
        }
        QVERIFY(bytesOf(*home_ / "runs.sqlite") == before);
    }

    void anArgumentIsTakenAsItIs() {
        for (const QString name : {"[x]", "[a,b]", "[]", "{}", "%%", "++"}) {
            writeBytes(*home_ / name.toStdString(), "preset,duration,outcome\n\"" + name.toStdString() +
                                                        "\",1,\"" + name.toStdString() + "\"\n");
            QCOMPARE(add(name + " --not-death=" + name + " --player " + name).status, 0);
            QCOMPARE(cli("compare --db runs.sqlite --json --player " + name + ' ' + name)
                         .json()
                         .value("groups")[0]["runs"],
                     1);
        }
        QCOMPARE(each("died"), "0 0 0 0 0 0");
    }
};

QTEST_GUILESS_MAIN(ImportRunsTest)
#include "ImportRunsTest.moc"
