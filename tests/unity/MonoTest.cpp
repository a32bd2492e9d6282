#include "presets/unity/export/Export.h"
#include "tests/projects/KartProject.h"
#include "tests/support/CoinGame.h"
#include "tests/support/Scratch.h"
#include "tests/support/Tunnel.h"
#include "tests/unity/DifficultyCases.h"

#include <QProcess>
#include <QStandardPaths>

#include <SQLiteCpp/SQLiteCpp.h>

#include <fstream>

using namespace feelbench;
using namespace feelbench::test;
namespace fs = std::filesystem;

namespace {

const std::string kHostileName = "=Größe; \"1,5\" \\ 赛车 😀";
const std::string kStandIns = FEELBENCH_SOURCE_DIR "/tests/unity/mono/";

/// What the program printed if it failed, and otherwise nothing.
QString failureOf(const QString& program, const std::vector<std::string>& arguments) {
    QStringList words;
    for (const std::string& argument : arguments)
        words << QString::fromStdString(argument);
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, words);
    const bool worked = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit &&
                        process.exitCode() == 0;
    return worked ? QString() : program + " failed: " + process.readAll();
}

#define VERIFY_WORKS(call)                                                                                   \
    do {                                                                                                     \
        const QString failure = call;                                                                        \
        QVERIFY2(failure.isEmpty(), qPrintable(failure));                                                    \
    } while (false)

Preset tuned() {
    return {&tunnel::game(), kHostileName,
            tunnelValues({"world.scale=0.9", "world.dimensions.x=40", "world.startObstacleChance=9",
                          "world.offset=77", "movement.speed=17.5", "car.rotateSpeed=120.5", "car.mass=900",
                          "car.lockRoll=true", "car.spring=50000", "car.damper=3000", "physics.gravity=12",
                          "input.sensitivity=5"})};
}

Preset hills() {
    const std::vector<Preset> shipped = shippedPresets(builtInGames());
    return *std::ranges::find(shipped, "Hills", &Preset::name);
}

QString compile(const Scratch& folder, const std::string& version) {
    return failureOf("mcs", {"-warnaserror", "-langversion:6", "-define:UNITY_EDITOR;" + version,
                             "-out:" + (folder / "Scenarios.exe").string(), "-recurse:" + kStandIns + "*.cs",
                             "-recurse:" + (folder / "*.cs").string()});
}

QString play(const Scratch& folder, const std::string& scenario) {
    return failureOf("mono", {folder / "Scenarios.exe", scenario, folder.path()});
}

} // namespace

/// The checks themselves are in mono/Scenarios.cs.
class MonoTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("mcs").isEmpty())
            QSKIP("Mono is not installed");
        const Preset otherGame{&coinGame(), "Coins", Values(coinGame().schema())};
        unity::writeExport(unity::planExport({{tuned(), hills(), otherGame}, folder_.path()}));
        VERIFY_WORKS(compile(folder_, "UNITY_2019_1_OR_NEWER"));
    }

    void theReferenceGameHasItsValuesBeforeItWakes() { VERIFY_WORKS(play(folder_, "ReferenceGame")); }
    void aPublishedGameIsFoundByItsFields() { VERIFY_WORKS(play(folder_, "PublishedGame")); }
    void theInspectorAppliesAndUndoes() { VERIFY_WORKS(play(folder_, "Inspector")); }
    void eachPersonKeepsAnEvenlyPickedAsset() { VERIFY_WORKS(play(folder_, "BlindTest")); }

    void aPublishedGameGetsBandsAndRulesOrAWarning() { VERIFY_WORKS(play(folder_, "PublishedDifficulty")); }

    void bandsSpawnRulesAndThePathAgreeWithTheSimulation() {
        std::vector<Preset> presets;
        std::map<std::string, std::string> cases;
        for (unsigned seed = 1; seed <= 30; ++seed) {
            const Preset& preset = presets.emplace_back(randomDifficulty(seed));
            const tunnel::Tuning tuning = tunnel::parameters().tuning.read(preset.values);
            const std::string asset = "GameBalance-" + preset.name + '\n';
            cases["levels.txt"] += asset + levelCases(tuning);
            cases["driven.txt"] += asset + drivenCases(tuning);
            cases["rules.txt"] += asset + ruleCases(tuning);
            cases["path.txt"] += asset + pathCases(tuning, seed);
        }
        unity::writeExport(unity::planExport({presets, folder_.path()}));
        for (const auto& [name, lines] : cases)
            std::ofstream(folder_ / name) << lines;
        for (const char* scenario : {"BandLevels", "DrivenGame", "RuledOdds", "PathClearance"})
            VERIFY_WORKS(play(folder_, scenario));
    }

    void aBuildNeedsNoEditor() {
        VERIFY_WORKS(
            failureOf("mcs", {"-target:library", "-out:" + (folder_ / "Player.dll").string(),
                              kStandIns + "UnityEngine.cs", "-recurse:" + (folder_ / "*.cs").string()}));
    }

    void aProjectMayHaveClassesOfTheSameNames() {
        const Scratch own;
        std::string classes;
        for (const char* name :
             {"Path", "Camera", "Type", "Resources", "File", "Time", "Debug", "Random", "Math", "Object",
              "Color", "Undo", "Slot", "Person", "Spawn", "Editor", "Header", "Range"})
            classes += fmt::format("public class {} {{ }}\n", name);
        writeBytes(own / "Own.cs", classes);
        VERIFY_WORKS(failureOf("mcs", {"-target:library", "-out:" + (own / "Unity.dll").string(),
                                       kStandIns + "UnityEngine.cs", kStandIns + "UnityEditor.cs"}));
        VERIFY_WORKS(
            failureOf("mcs", {"-target:library", "-define:UNITY_EDITOR",
                              "-out:" + (own / "Game.dll").string(), "-r:" + (own / "Unity.dll").string(),
                              own / "Own.cs", "-recurse:" + (folder_ / "*.cs").string()}));
    }

    void anImportedProjectIsReachedByItsOwnNames() {
        Preset imported = hills();
        imported.project = {
            .name = "Mine",
            .scripts = {{"Car", {"", {"tailWeight", "skidMarkDelay"}}},
                        {"WorldGenerator", {"LevelMaker", {"globalSpeed"}}}},
            .fields = {{"car.constantBackForce", {{"Car", "tailWeight", {}, 2}}},
                       {"movement.speed", {{"WorldGenerator", "globalSpeed"}}},
                       {"world.startObstacleChance", {{"WorldGenerator", "startObstacleChance"}}}},
            .fixedByCode = {{"world.spawnRule", "perVertex"}},
            .hooks = {{"gameOver", {"Umpire", "racing", -1}},
                      {"score", {"Umpire", "tally", 10}},
                      {"pieceSpeed", {"Slide", "pace", -1}}}};
        const Scratch folder;
        unity::writeExport(unity::planExport({{tuned()}, folder.path(), imported}));
        VERIFY_WORKS(compile(folder, "UNITY_6000_0_OR_NEWER"));
        VERIFY_WORKS(play(folder, "ImportedGame"));
        VERIFY_WORKS(play(folder, "HookedGame"));
    }

    void anAddedGameIsReachedByItsObjectsAndLogsWhereRunsEnd() {
        const Scratch home;
        const KartProject project(home / "3D racer");
        qputenv("XDG_CONFIG_HOME", (home / "settings").c_str());
        const auto cli = [&home](std::vector<std::string> words) {
            words.insert(words.end(), {"--workspace", home / "w"});
            return failureOf(FEELBENCH_CLI, words);
        };
        VERIFY_WORKS(cli({"add-game", project.path()}));
        const Scratch folder;
        unity::writeExport(
            unity::planExport({{hills()}, folder.path()})); // the other scenarios need its class
        std::vector<std::string> words{"export-unity", "3D racer", "-o", folder.path()};
        for (const char* assignment : {"Kart.topSpeed=18", "Kart.drive=All", "Kart.axles[1].stiffness=7",
                                       "Kart.torque.m_Curve[0].outSlope=4", "Track.Rival.Kart.lives=8",
                                       "Cup.boost.time=6", "DynamicsManager.m_Gravity.x=1"})
            words.insert(words.end(), {"--set", assignment});
        VERIFY_WORKS(cli(words));
        VERIFY_WORKS(compile(folder, "UNITY_6000_0_OR_NEWER;ADDED_GAME"));
        VERIFY_WORKS(play(folder, "AddedGame"));

        // The log was begun by an earlier export, and the logger has no applier beside it.
        writeBytes(folder / "feelbench-runs.csv",
                   "\xEF\xBB\xBFuuid,startedAt,game,player,person,preset,revision,duration,outcome,score\n"
                   "old,,3d-racer,human,p,Old,,4,quit,\n");
        VERIFY_WORKS(play(folder, "LoneLogger"));
        VERIFY_WORKS(cli({"import-runs", folder / "feelbench-runs.csv", "--db", home / "runs.sqlite"}));
        QCOMPARE(SQLite::Database(home / "runs.sqlite")
                     .execAndGet("SELECT group_concat(json_array(game, preset, outcome, x, y, z)) FROM runs")
                     .getString(),
                 R"(["3d-racer","Old","quit",null,null,null],["3d-racer","Hard","lava",1.5,-2.0,300.0])");
    }

    void aGermanPlayersLogImports() {
        VERIFY_WORKS(play(folder_, "Logger"));
        QVERIFY2(bytesOf(folder_ / "feelbench-runs.csv").starts_with("\xEF\xBB\xBFuuid"),
                 "Excel needs the mark");
        const fs::path file = folder_ / "runs.sqlite";
        VERIFY_WORKS(failureOf(FEELBENCH_CLI, {"import-runs", folder_ / "feelbench-runs.csv", "--db", file}));

        SQLite::Database database(file.string());
        const auto answer = [&database](const char* sql) {
            return QString::fromStdString(database.execAndGet(sql).getString());
        };
        QCOMPARE(
            answer("SELECT group_concat(outcome || ' ' || died || ' ' || duration || ' ' || score, ', ') "
                   "FROM (SELECT * FROM runs ORDER BY duration)"),
            "death 1 1.0 3, quit 0 1.25 5, flip 1 1.75 7, quit 0 2.25 9");
        QCOMPARE(answer("SELECT group_concat(DISTINCT preset || revision || player) FROM runs"),
                 QString::fromStdString(kHostileName + tuned().values.revision() + "human"));
        QCOMPARE(
            answer("SELECT count(DISTINCT uuid) || count(DISTINCT person) || count(startedAt) FROM runs"),
            "414");
    }

private:
    Scratch folder_;
};

QTEST_GUILESS_MAIN(MonoTest)
#include "MonoTest.moc"
