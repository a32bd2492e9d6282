#include "tests/support/Scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace feelbench::test;
namespace fs = std::filesystem;

namespace {

struct Reply {
    int status = -1;
    std::string out;
    std::string err;

    QJsonObject json() const { return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object(); }
};

std::string presetFile(std::string_view name, std::string_view values) {
    return fmt::format(R"({{"format": "feelbench-preset", "name": "{}", "values": {{{}}}}})", name, values);
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> home_;

    /// Runs a program in an empty home folder, with no display.
    Reply start(const QString& program, const QStringList& arguments) {
        QProcessEnvironment environment;
        environment.insert("HOME", home_->path().c_str());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(home_->path().c_str());
        process.start(program, arguments);
        const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    /// '' stands for an empty argument.
    Reply cli(const QString& line) {
        return start(FEELBENCH_CLI, line.split(' ', Qt::SkipEmptyParts).replaceInStrings("''", ""));
    }

    /// All of the result that should not vary.
    QJsonObject simulate(const QString& arguments) {
        QJsonObject result = cli("simulate --json --max-time 30 " + arguments).json();
        if (result.take("wallSeconds").isUndefined())
            QTest::qFail(qPrintable("no result for " + arguments), __FILE__, __LINE__);
        return result;
    }

    QJsonValue fingerprintOf(const QString& arguments) {
        return simulate("--runs 3 " + arguments).value("fingerprint");
    }

private slots:
    void init() { home_ = std::make_unique<Scratch>(); }

    void paramsDescribesEveryParameter() {
        const QJsonArray parameters = cli("params --json").json().value("parameters").toArray();
        const std::string table = cli("params --game Tunnel").out;
        QVERIFY(parameters.size() > 50);
        for (const auto& entry : parameters) {
            const QJsonObject param = entry.toObject();
            for (const char* field : {"key", "type", "default", "unit", "help"})
                QVERIFY2(param.contains(field), field);
            QVERIFY(param.contains("choices") || (param.contains("min") && param.contains("max")));
            QVERIFY(param["affects"] == "gameplay" || param["affects"] == "presentation");
            VERIFY_CONTAINS(table, param["key"].toString().toStdString());
        }
    }

    void simulateReportsABatchThatNobodyCanLose() {
        const QJsonObject result =
            simulate("classic --runs 4 --set world.safeDistance=100000 --set world.waveHeight=0");
        QCOMPARE(result["runs"], 4);
        QCOMPARE(result["simulatedSeconds"], 120);
        QVERIFY(result["medianSurvival"].isNull());
        QCOMPARE(result["meanScore"], 0);
        QCOMPARE(result["outcomes"]["timeLimit"], 4);
        QCOMPARE(result["fingerprint"].toString().size(), 16);
        QVERIFY(fs::is_empty(home_->path()));
    }

    void theFingerprintFollowsTheRunsAndNothingElse() {
        const QJsonValue classic = fingerprintOf("classic --jobs 1");
        QCOMPARE(fingerprintOf("CLASSIC --jobs 3 --seed 1 --player idle --set view.fogDistance=77"), classic);
        QVERIFY(fingerprintOf("classic --seed 2") != classic);
        QVERIFY(fingerprintOf("classic --set movement.speed=12.3") != classic);
        QCOMPARE(fingerprintOf("classic --seed 010"), fingerprintOf("classic --seed 10"));
    }

    void aResumedBatchReportsOnAllItsRuns() {
        simulate("classic --runs 4 --seed 3 --db runs.sqlite");
        const QJsonObject whole = simulate("classic --runs 10");
        QCOMPARE(simulate("classic --runs 10 --db runs.sqlite"), whole);
        const std::string recorded = bytesOf(*home_ / "runs.sqlite");
        QCOMPARE(simulate("classic --runs 10 --db runs.sqlite"), whole);
        QVERIFY(bytesOf(*home_ / "runs.sqlite") == recorded);
    }

    void aPresetIsAFileOrANameInTheWorkspace() {
        writeBytes(*home_ / "team/presets/one.json", presetFile("Heavy", "\"car.mass\": 900"));
        const QJsonValue expected = fingerprintOf("classic --set car.mass=900");
        for (const char* preset : {"team/presets/one.json", "HEAVY --workspace team", "one --workspace team"})
            QCOMPARE(fingerprintOf(preset), expected);
    }

    void warningsStayOutOfTheResult() {
        writeBytes(*home_ / "typo.json", presetFile("Typo", "\"car.mas\": 900"));
        const Reply reply = cli("simulate typo.json --runs 1 --json");
        QCOMPARE(reply.status, 0);
        QCOMPARE(reply.json().value("runs"), 1);
        VERIFY_CONTAINS(reply.err, "the nearest is car.mass");
    }

    void badInputIsExplainedWithStatusTwoAndChangesNothing() {
        const std::map<QString, std::string> messages{
            {"", "simulate"},
            {"dance", "dance"},
            {"simulate", "PRESET is required"},
            {"params --game chess", "the games are: tunnel"},
            {"simulate nothing", "neither a file nor a preset"},
            {"simulate classic --player ace", "the players are: idle"},
            {"simulate classic --runs 0", "a whole number from 1 to 10000000"},
            {"simulate classic --max-time nan", "--max-time cannot be \"nan\""},
            {"simulate classic --db a --set car.mass=-5",
             "car.mass cannot be -5: it must be a number from 1 to"},
            {"simulate classic --db a --set car.mass", "KEY=VALUE"},
            {"export-unity classic -o a --set mass=5", "the nearest is car.mass"},
            {"export-unity classic", "--output is required"},
            {"export-unity classic -o ''", "the path is empty"},
            {"simulate classic --db ''", "the path is empty"},
            {"simulate classic --workspace ''", "the path is empty"}};
        for (const auto& [line, message] : messages) {
            const Reply reply = cli(line);
            VERIFY_CONTAINS(reply.err, message);
            QVERIFY2(reply.status == 2 && reply.out.empty(), qPrintable(line));
        }
        QVERIFY(fs::is_empty(home_->path()));
    }

    void aPlaceThatCannotBeWrittenGivesStatusThree() {
        writeBytes(*home_ / "file", "not a folder");
        for (const char* line :
             {"simulate classic --db file/runs.sqlite", "export-unity classic -o file/Assets"}) {
            const Reply reply = cli(line);
            QCOMPARE(reply.status, 3);
            VERIFY_CONTAINS(reply.err, "file/");
        }
    }

    void exportReplacesTheUsersOwnScriptOnlyWhenForced() {
        writeBytes(*home_ / "Assets/GameBalance.cs", "mine");
        QCOMPARE(cli("export-unity drifty -o Assets").status, 2);
        QCOMPARE(bytesOf(*home_ / "Assets/GameBalance.cs"), "mine");
        QVERIFY(!fs::exists(*home_ / "Assets/GameBalance.cs.meta"));

        const QJsonArray files =
            cli("export-unity drifty -o Assets --force --json").json().value("files").toArray();
        QCOMPARE(files.size(), 4);
        for (const auto& file : files)
            QVERIFY(fs::exists(*home_ / file.toString().toStdString()));
    }

    void itLinksNoGraphicsLibrary() {
        const Reply libraries = start("ldd", {FEELBENCH_CLI});
        if (libraries.status != 0)
            QSKIP("This system has no ldd");
        for (const char* library : {"libQt", "libGL", "libX11"})
            QVERIFY2(libraries.out.find(library) == std::string::npos, library);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
