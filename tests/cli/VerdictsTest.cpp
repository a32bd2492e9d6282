#include "tests/cli/Terminal.h"
#include "tests/support/Near.h"

using namespace feelbench::test;

namespace {

std::string textOf(const QJsonValue& value) {
    return value.isArray() ? QJsonDocument(value.toArray()).toJson().toStdString()
                           : value.toString().toStdString();
}

} // namespace

/// What `compare` and `report` say of logs whose right answer is known.
class VerdictsTest : public QObject, Terminal {
    Q_OBJECT

    void import(const QString& file) {
        std::filesystem::remove(*home_ / "runs.sqlite");
        const Reply reply = start(FEELBENCH_CLI, {"import-runs", "--db", "runs.sqlite", file});
        QVERIFY2(reply.status == 0, reply.err.c_str());
    }

    void importFixture(const QString& name) {
        import(FEELBENCH_SOURCE_DIR "/tests/fixtures/verdicts/" + name + ".csv");
    }

    void importText(std::string_view text) {
        writeBytes(*home_ / "log.csv", text);
        import("log.csv");
    }

    Reply said(const QString& arguments = {}) { return cli("compare --db runs.sqlite " + arguments); }
    QJsonValue compared(const QString& arguments = {}) { return said(arguments + " --json").json(); }

    std::string report(const QString& arguments = {}) {
        cli("report --db runs.sqlite -o report.html " + arguments);
        return bytesOf(*home_ / "report.html");
    }

private slots:
    void init() { home_ = std::make_unique<Scratch>(); }

    void eachPersonCountsOnce() {
        importFixture("weak-players-leave");
        const QJsonValue byPerson = compared("A B");
        VERIFY_NEAR(byPerson["groups"][0]["restrictedMean"].toDouble(), 25, 1e-9);
        VERIFY_NEAR(byPerson["groups"][1]["restrictedMean"].toDouble(), 20, 1e-9);
        VERIFY_CONTAINS(textOf(byPerson["notes"]), "People play B less than A: 3.7 runs each, against 10.0.");

        const QJsonValue byRun = compared("A B --weigh runs --horizon longest");
        VERIFY_NEAR(byRun["groups"][1]["restrictedMean"].toDouble(), (14 * 8 + 60 * 48) / 74.0, 1e-9);
        VERIFY_CONTAINS(textOf(byRun["notes"]), "may show who stayed");
    }

    void theOldFiguresCanStillBeHad() {
        // As version 0.1.0 printed them.
        importFixture("live-test");
        const QJsonValue old = compared("A B C --weigh runs --horizon longest");
        VERIFY_NEAR(old["groups"][1]["restrictedMeanLow"].toDouble(), 35.5419153375, 1e-9);
        VERIFY_NEAR(old["differences"][0]["restrictedMean"]["high"].toDouble(), -0.0958387320, 1e-9);
        VERIFY_NEAR(old["differences"][0]["p"].toDouble(), 0.0488489921, 1e-9);
        VERIFY_NEAR(old["logRank"]["chiSquare"].toDouble(), 8.9381648703, 1e-9);
    }

    void peopleAreTheEvidenceAndNotTheirRuns() {
        importFixture("user-id");
        VERIFY_NEAR(compared("A B")["differences"][0]["p"].toDouble(), 0.3466, 1e-4); // t = 1 on 8
    }

    void oneRunLeftGoingDecidesNothing() {
        importFixture("one-outlier");
        const QJsonValue difference = compared("A B")["differences"][0];
        QCOMPARE(difference["restrictedMean"]["value"].toDouble(), 0);
        QVERIFY(difference["finding"] != "differs");
    }

    void curvesThatCrossAreSaidTo() {
        importFixture("crossing");
        VERIFY_CONTAINS(textOf(compared("A B")["headline"]),
                        "B is safer than A until about 2:00, and harder after");
        VERIFY_CONTAINS(textOf(compared("B A")["headline"]),
                        "A is harder than B until about 2:00, and safer after");
        importFixture("wall-at-30s");
        QVERIFY(compared("A B")["differences"][0]["crossing"].isNull());
    }

    void theCauseIsTheOneWhoseRateRose() {
        importFixture("wrong-cause");
        for (const char* order : {"A B", "B A"})
            VERIFY_CONTAINS(said(order).out, "“Gate frame” is 86% of the death rate that B adds.");
    }

    void aWallIsASpikeWhereItStands() {
        importFixture("wall-at-30s");
        int atTheWall = 0;
        for (const QJsonValue point : compared("A B")["groups"][1]["hazard"].toArray()) {
            const double time = point["time"].toDouble();
            const double aMinute = 60 * point["value"].toDouble();
            if (time < 4.9)
                QCOMPARE(aMinute, 0);
            else if (time > 30.1 && time < 30.9 && ++atTheWall > 0)
                VERIFY_NEAR(aMinute, 32, 1);
            else if (time > 5.1 && time < 100 && std::abs(time - 30.5) > 0.6)
                VERIFY_NEAR(aMinute, 1, 0.2);
        }
        QVERIFY(atTheWall > 0);
    }

    void aTestThatCannotRejectIsNotShown() {
        importFixture("six-people");
        const std::string text = said().out;
        VERIFY_CONTAINS(text, "Hard is harder than Easy");
        QVERIFY(text.find("Log-rank") == std::string::npos && report().find("og-rank") == std::string::npos);
    }

    void theRunsAskedForAreThoseOfTheTextbook() {
        // 2 × (2.8 × 7.5 / 2.6)² = 130 in all, of which there are 40.
        importFixture("nearly-settled");
        VERIFY_NEAR(compared("A B")["differences"][0]["moreRuns"].toDouble(), 90, 15);
    }

    void intervalsStayWhereTheFigureCanBe() {
        importFixture("skewed-mean");
        for (const char* horizon : {"", "--horizon longest", "--horizon 3"}) {
            const QJsonValue result = compared(horizon);
            QVERIFY(result["groups"][0]["restrictedMeanLow"].toDouble(-1) >= 0);
            QVERIFY(result["groups"][0]["restrictedMeanHigh"].toDouble() <= result["horizon"].toDouble());
        }
        importText("preset,score\nA,0\nA,0\nA,1\nA,900\n");
        QCOMPARE(compared()["groups"][0]["score"]["low"].toDouble(-1), 0);
    }

    void everyFilterIsStatedWithWhatItLeftOut() {
        importFixture("two-dates");
        const std::string since = "Only runs from 2026-12-08 on, which leaves out 1 run.";
        VERIFY_CONTAINS(said("--since 2026-12-08").out, since);
        VERIFY_CONTAINS(report("--since 2026-12-08"), since);
        VERIFY_CONTAINS(textOf(compared("--since 2026-12-08")["notes"]), since);
        VERIFY_CONTAINS(said("--until 2026-12-09").out, "up to and on 2026-12-09, which leaves out 0 runs");

        importFixture("live-test");
        const std::string text =
            said("--where Platform=PHONE --where country=NA --where country=JP --cause flip").out;
        VERIFY_CONTAINS(text, "Only runs where platform is PHONE, which leaves out 2,513 runs.");
        VERIFY_CONTAINS(text, "Only runs where country is NA or JP");
        VERIFY_CONTAINS(text, "Only “Flip” counts as a death: other deaths are censored, in ");
    }

    void firstAttemptsGoByDateAndAreCountedBeforeOtherFilters() {
        importText("person,preset,duration,died,startedAt\n"
                   "p,A,100,1,2026-01-03\np,A,1,1,2026-01-01\np,A,3,1,2026-01-02\nq,A,10,1,2026-01-05\n,A,50,"
                   "1,2026-01-01\n");
        const QJsonValue two = compared("--first 2 --horizon longest");
        VERIFY_NEAR(two["groups"][0]["restrictedMean"].toDouble(), (2 + 10) / 2.0, 1e-9);
        VERIFY_CONTAINS(textOf(two["filters"]), "whose person is known, which leaves out 1 run");
        QCOMPARE(compared("--first 2 --since 2026-01-02")["groups"][0]["runs"], 2);
    }

    void aLiveTestIsToldInPlainWords() {
        importFixture("live-test");
        const QJsonValue result = compared("A B C");
        QCOMPARE(textOf(result["headline"]),
                 "B is harder than A, with runs 30% shorter, perhaps most where cohort is new. Where "
                 "platform is phone, C is "
                 "harder than A, with runs 28% shorter. (The segments are exploratory.)");
        QCOMPARE(result["ranking"].toArray(), QJsonArray({"B", "C", "A"}));
        QCOMPARE(result["exploratory"].toArray().size(), 2);
        QCOMPARE(compared("A C B")["headline"], result["headline"]);
        QCOMPARE(compared("A C B")["differences"][0]["name"], "C");

        const std::string html = report("A B C");
        std::size_t place = 0;
        for (const char* part : {"<h1>B and C compared with A", "2026-12-01 to 2026-12-14", "runs.sqlite",
                                 "<dd>600<", "30% shorter", "<svg", "For whom?", "<h2>Method", "χ²"}) {
            QVERIFY2(html.find(part) != std::string::npos && html.find(part) > place, part);
            place = html.find(part);
        }
    }

    void aSegmentIsItsFilterCorrectedForTheirNumber() {
        importFixture("live-test");
        const QJsonValue split = compared("A C --by platform --horizon 120");
        const QJsonValue phones = compared("A C --where platform=phone --horizon 120");
        const QJsonValue segment = split["segments"][1];
        QCOMPARE(segment["value"], "phone");
        QCOMPARE(segment["groups"][1]["people"], 120);
        QCOMPARE(segment["groups"][1]["restrictedMean"].toDouble(),
                 phones["groups"][1]["restrictedMean"].toDouble());
        QCOMPARE(segment["differences"][0]["p"].toDouble(), 2 * phones["differences"][0]["p"].toDouble());
        QVERIFY(split["interaction"]["p"].toDouble(1) < 0.02);
        QVERIFY(compared("A C --by cohort")["interaction"]["p"].toDouble() > 0.5);
    }

    void aTagWithManyValuesOrGapsIsSplitSensibly() {
        std::string log = "preset,duration,died,age,city,os\n";
        for (int row = 0; row < 100; ++row)
            log += fmt::format("A,5,1,{},city{},{}\n", row + 1, row < 50 ? 0 : row,
                               std::array{"iOS", "ios", "PC", ""}[row % 4]);
        importText(log);
        const auto segmentsOf = [this](const QString& tag) {
            std::string list;
            for (const QJsonValue segment : compared("--by " + tag)["segments"].toArray())
                list += fmt::format("{}={} ", textOf(segment["value"]), segment["groups"][0]["runs"].toInt());
            return list;
        };
        QCOMPARE(segmentsOf("age"), "1 to 25=25 26 to 50=25 51 to 75=25 76 to 100=25 ");
        QCOMPARE(segmentsOf("os"), "iOS=50 PC=25 =25 ");
        QVERIFY(segmentsOf("city").starts_with("city0=50 ") &&
                segmentsOf("city").ends_with(" any of 40 others=40 "));
    }

    void aMetricIsJudgedOnPeoplesMeans() {
        // Of 40 people on each, 10 stay on A and 24 on B. Those who stay play four times.
        std::string log = "person,preset,duration,died,stayed,spent,mood\n";
        for (const auto& [preset, staying] : {std::pair('A', 10), std::pair('B', 24)})
            for (int person = 0; person < 40; ++person)
                for (int run = 0; run < (person < staying ? 4 : 1); ++run)
                    log += fmt::format("{0}{1},{0},9,1,{2},{3},ok\n", preset, person,
                                       person < staying ? "Yes" : "no", person == 39 ? "NA" : "-1.5");
        importText(log);
        const QJsonValue stayed = compared("--metric stayed");
        VERIFY_NEAR(stayed["groups"][0]["metric"]["value"].toDouble(), 0.25, 1e-12);
        VERIFY_NEAR(stayed["differences"][0]["metric"]["value"].toDouble(), 0.35, 1e-12);
        VERIFY_NEAR(stayed["differences"][0]["metric"]["standardError"].toDouble(),
                    std::sqrt((0.25 * 0.75 + 0.6 * 0.4) / 39), 1e-12);
        QCOMPARE(stayed["differences"][0]["judgedBy"], "metric");
        QCOMPARE(textOf(stayed["headline"]), "B is 140% higher in stayed than A (60% against 25%).");

        const QJsonValue spent = compared("--metric spent");
        QCOMPARE(spent["groups"][1]["metric"]["value"], -1.5);
        VERIFY_CONTAINS(textOf(spent["notes"]), "B has 1 run with no “spent”");
        VERIFY_CONTAINS(said("--metric mood").err, "its value \"ok\" is not a number");
    }

    void aWrongTagIsRefusedWithTheChoices() {
        importFixture("live-test");
        for (const auto& [flag, help] :
             {std::pair("--by device", "platform, country, build, cohort"),
              std::pair("--where platform=tv", "phone, desktop"),
              std::pair("--where phone", "platform=phone"), std::pair("--metric fun", "duration, score"),
              std::pair("--horizon soon", "--horizon")}) {
            const Reply reply = said(flag);
            QCOMPARE(reply.status, 2);
            VERIFY_CONTAINS(reply.err, help);
        }
    }

    void habitsMatchACountByHand() {
        // Twenty people die after 10 s and retry at once, for 20 s. The first five play again a day later.
        std::string log = "person,preset,duration,died,startedAt\n";
        for (int person = 0; person < 20; ++person) {
            log +=
                fmt::format("p{0},A,10,1,2026-01-01T10:00:00Z\np{0},A,20,1,2026-01-01T10:01:00Z\n", person);
            if (person < 5)
                log += fmt::format("p{},A,30,1,2026-01-02T11:00:00Z\n", person);
        }
        importText(log + "late,A,40,0,2026-01-04T00:00:00Z\n");
        const QJsonValue habits = compared("--horizon 30")["groups"][0]["habits"];
        VERIFY_NEAR(habits["runsEach"]["value"].toDouble(), 46.0 / 21, 1e-12);
        VERIFY_NEAR(habits["retryRate"]["value"].toDouble(), (15 / 2.0 + 5 / 3.0) / 20, 1e-12);
        QCOMPARE(habits["returnByDay"].toArray().size(), 1); // the log ends within their day 2
        QCOMPARE(habits["returnByDay"][0]["people"], 20);
        QCOMPARE(habits["returnByDay"][0]["value"], 0.25);
        VERIFY_NEAR(habits["byAttempt"][1]["value"].toDouble(), 20, 1e-9);
        QCOMPARE(compared("--first 1")["groups"][0]["habits"]["runsEach"], habits["runsEach"]);
    }

    void peopleWhoStayAreNotTakenForPeopleWhoLearn() {
        std::string log = "person,preset,duration,died\n";
        for (int person = 1; person <= 30; ++person)
            for (int run = 0; run < person; ++run)
                log += fmt::format("p{0},Steady,{0},1\np{0},Learnt,{1},1\n", person,
                                   run < (person - 1) / 2 ? person : 2 * person);
        importText(log);
        for (const char* filter : {"", "--first 6"})
            VERIFY_NEAR(
                compared(QString("--horizon 60 ") + filter)["groups"][0]["habits"]["learning"]["value"]
                    .toDouble(9),
                0, 1e-9);
        VERIFY_NEAR(compared("--horizon 60")["groups"][1]["habits"]["learning"]["value"].toDouble(), 1, 1e-9);
    }

    void aPlaytestGetsAReport() {
        std::filesystem::copy(FEELBENCH_SOURCE_DIR "/tests/fixtures/0.1.0/old.playtest",
                              *home_ / "runs.sqlite");
        const std::string name = ask(*home_ / "runs.sqlite", "SELECT name FROM playtests");
        VERIFY_CONTAINS(report(), "<h1>Playtest: " + name);
        VERIFY_CONTAINS(cli("report --db runs.sqlite -o r.html --playtest other").err, name);
    }
};

QTEST_GUILESS_MAIN(VerdictsTest)
#include "VerdictsTest.moc"
