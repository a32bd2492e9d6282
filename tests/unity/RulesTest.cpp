#include "simcore/base/Text.h"
#include "tests/unity/OwnCopy.h"

#include <QRegularExpression>

#include <random>

using namespace feelbench;
using namespace feelbench::test;

namespace {

/// All but the last, which is about the physics and is always there.
std::string differencesOf(const unity::Review& review) {
    return joined(std::span(review.differences).first(review.differences.size() - 1), "\n",
                  &unity::Difference::withPlace);
}

/// As KEY=VALUE, for the keys in `expected`.
QString valuesLike(const QString& expected, const Values& values) {
    QStringList found;
    for (const QString& assignment : expected.split(u' ', Qt::SkipEmptyParts)) {
        const QString key = assignment.section(u'=', 0, 0);
        found << key + u'=' + QString::fromStdString(values.text(values.schema().indexOf(key.toStdString())));
    }
    return found.join(u' ');
}

unity::ProjectLink linkIn(const unity::Review& review) {
    return review.preset.project.value_or(unity::ProjectLink());
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void valuesAreReadAsUnityReadsThem_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("initialiser") << "movement.speed=22";
        QTest::newRow("now-private") << "movement.speed=9";
        QTest::newRow("formerly-serialized") << "world.waveHeight=3.5";
        QTest::newRow("backing-field") << "world.waveHeight=3.5";
        QTest::newRow("nested-struct") << "world.waveHeight=3.5 world.perlinScale=0.09";
        QTest::newRow("settings-asset") << "world.waveHeight=3.5 movement.speed=22";
        QTest::newRow("read-by-another-script") << "world.startObstacleChance=50";
        QTest::newRow("no-obstacles") << "world.safeDistance=100000";
        QTest::newRow("rational-timestep") << "physics.fixedStep=0.01";
    }

    void valuesAreReadAsUnityReadsThem() {
        const std::filesystem::path project = kOutsideData / "../faults/unity" / QTest::currentDataTag();
        if (!std::filesystem::exists(project))
            QSKIP("The sample projects are not here.");
        QFETCH(const QString, expected);
        QCOMPARE(valuesLike(expected, unity::importFrom(project, builtInGames()).preset.values), expected);
    }

    void thePublishedRulesLeaveNoDifference() {
        const unity::Review review = OwnCopy().imported();
        QCOMPARE(differencesOf(review), "");
        const QString expected =
            "movement.speed=17 movement.rotateSpeed=18 world.safeDistance=0 world.minObstacleChance=5 "
            "world.overshoot=true world.doubleSeams=true world.clearColumns=true world.otherDiagonal=true "
            "world.ringScale=0 movement.rollByCarAngle=true movement.scaleRollByColumns=true "
            "game.flipKills=true "
            "game.gateFrameKills=true gate.scoresOnTouch=true gate.addsSpeed=0 car.constantBackForce=400";
        QCOMPARE(valuesLike(expected, review.preset.values), expected);

        const unity::ProjectLink link = linkIn(review);
        QVERIFY(link.fields.contains("movement.speed") && link.fixedByCode.contains("movement.rotateSpeed"));
        QVERIFY((link.hooks.at("gameOver") == unity::Hook{"Judge", "racing", -1}));
        QVERIFY((link.hooks.at("score") == unity::Hook{"Judge", "tally", 1}));
        QVERIFY((link.hooks.at("pieceSpeed") == unity::Hook{"Slide", "pace", -1}));
    }

    void aChangedRuleIsImportedOrReported_data() {
        for (const char* column : {"script", "from", "to", "expected", "difference"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char* name, const char* script, const char* from, const char* to,
                            const char* expected, const char* difference = "") {
            QTest::newRow(name) << script << from << to << expected << difference;
        };
        const char* const gateEffect = "// A gate changes nothing.";
        const char* const fall =
            "if (startObstacleChance > 5) startObstacleChance -= obstacleChanceAcceleration;";
        row("literal speed", "Tube", "= -globalSpeed", "= -24", "movement.speed=24");
        row("speed in another unit", "Tube", "= -globalSpeed", "= -globalSpeed / 2", "movement.speed=8.5");
        row("speed and a bit", "Tube", "= -globalSpeed", "= -globalSpeed - 3", "movement.speed=17",
            "as if it were 20");
        row("own divisor", "Tube", "/ buggy.rotationAngle", "/ 15",
            "movement.rollByCarAngle=false movement.rotateSpeed=36");
        row("own ring spacing", "Tube", "=> scale * Mathf.PI", "=> stretch * Mathf.PI",
            "world.ringScale=1.5");
        row("our diagonal", "Tube", "here, ahead, here + 1, ahead, ahead + 1, here + 1",
            "here, ahead, ahead + 1, here, ahead + 1, here + 1", "world.otherDiagonal=false");
        row("no clear columns", "Tube", " && column != columns / 4 && column != columns / 4 * 3", "",
            "world.clearColumns=false");
        row("a safe start", "Tube", "== 0 && column", "== 0 && (seam != null || ring >= 5) && column",
            "world.safeDistance=14.137");
        row("a floor", "Tube", fall,
            "startObstacleChance = Mathf.Max(12, startObstacleChance - obstacleChanceAcceleration);",
            "world.minObstacleChance=12 world.overshoot=false");
        row("no fall", "Tube", fall, "", "world.obstacleChanceAcceleration=0");
        row("a fall by shares", "Tube", fall,
            "startObstacleChance -= startObstacleChance / 9 * obstacleChanceAcceleration;", "", "even steps");
        row("other ground", "Tube", "z * perlinScale + offset", "z * z * perlinScale + offset", "",
            "another formula");
        row("set at the start", "Tube", "Extend(0);", "waveHeight = 2; Extend(0);", "world.waveHeight=2");
        row("gates add speed", "Tube", gateEffect,
            "globalSpeed += 2; startObstacleChance--; foreach (var piece in pieces) "
            "piece.GetComponent<Slide>().pace = -globalSpeed;",
            "gate.addsSpeed=2 gate.lowersChance=1");
        row("gates roughen", "Tube", gateEffect, "perlinScale += 0.01f;", "",
            "Each gate changes perlinScale by +0.01");
        row("faster with time", "Tube", "float next =", "globalSpeed += Time.deltaTime;\nfloat next =", "",
            "changes globalSpeed during a run, in Update. That does not happen here. (Tube.cs:29)");
        row("own gravity", "Tube", "Extend(0);", "Physics.gravity *= 2; Extend(0);", "", "sets gravity");
        row("never returns", "Tube", "Extend(0);", "while (true) { }", "", "could not be followed");
        row("no flip", "Buggy", "if (other.name == \"Ground\") Judge.Main.Lose();", "",
            "game.flipKills=false");
        row("fuel", "Buggy", "int yaw", "if (Time.time > 30) Judge.Main.Lose();\nint yaw", "",
            "can also end a run in FixedUpdate");
        row("raw keys", "Buggy", "GetAxis(", "GetAxisRaw(", "input.sensitivity=1000");
        row("all or nothing", "Buggy", "(int)(input * rotationAngle)", "(int)input * rotationAngle", "",
            "turns by 0°, and here by 11°");
        row("no mouse", "Buggy", "Input.GetMouseButton(0) ? 1 : ", "", "", "mouse does not steer");
        row("swapped force", "Buggy", "Vector3.down * constantBackForce, transform.position",
            "transform.position, Vector3.down * constantBackForce", "car.constantBackForce=15.75", "swapped");
        row("scores twice", "Arch", "if (passed) return;", "", "", "scores again");
        row("ten points", "Judge", "tally += 1", "tally += 10", "", "worth 10 points");
    }

    void aChangedRuleIsImportedOrReported() {
        QFETCH(const QString, script);
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, expected);
        QFETCH(const QString, difference);
        const unity::Review review =
            OwnCopy().change(script.toStdString(), from.toStdString(), to.toStdString()).imported();
        QCOMPARE(valuesLike(expected, review.preset.values), expected);
        if (difference.isEmpty())
            QCOMPARE(differencesOf(review), "");
        else
            VERIFY_CONTAINS(differencesOf(review), difference.toStdString());
    }

    void aFrameKillsOnlyWithTheObstaclesScript() {
        const OwnCopy project(false);
        QCOMPARE(project.imported().preset.values.get("game.gateFrameKills"), 0);
        std::filesystem::remove(project / "Assets/Tube.cs");
        QCOMPARE(project.imported().preset.values.get("game.gateFrameKills"), 0);
        VERIFY_CONTAINS(differencesOf(project.imported()), "scripts are missing");
    }

    void aLatePieceIsReportedOnlyWhereGatesChangeTheChances() {
        const OwnCopy project;
        QCOMPARE(differencesOf(project.change("Tube", "next > 0", "next > -15").imported()), "");
        project.change("Tube", "// A gate changes nothing.", "startObstacleChance--;");
        VERIFY_CONTAINS(differencesOf(project.imported()), "each piece 15 m later");
    }

    void aGameWithoutItemsIsStillSearchedForOtherChanges() {
        const OwnCopy project;
        project.change("Tube", "float next =", "globalSpeed += Time.deltaTime;\nfloat next =");
        const std::filesystem::path scene = project / "Assets/Game.unity";
        QString text = QString::fromStdString(bytesOf(scene));
        writeBytes(
            scene,
            text.replace(QRegularExpression(R"(\{fileID: 101, guid[^}]*\})"), "{fileID: 0}").toStdString());
        const unity::Review review = project.imported();
        QCOMPARE(review.preset.values.get("world.safeDistance"), 100'000);
        VERIFY_CONTAINS(differencesOf(review), "changes globalSpeed during a run");
    }

    void anUnknownScriptOnTheCarLeavesFlippingOpen() {
        const OwnCopy project;
        project.change("Buggy", "Judge.Main.Lose();", ";");
        const std::filesystem::path scene = project / "Assets/Game.unity";
        writeBytes(scene, replaced(replaced(bytesOf(scene), "!u!54", "!u!114"),
                                   "Rigidbody:", "MonoBehaviour:\n  m_Script: {fileID: 0}"));
        QCOMPARE(project.imported().preset.values.get("game.flipKills"), 1);
        VERIFY_CONTAINS(differencesOf(project.imported()), "whether flipping kills could not be told");
    }

    void theDesignerCanCorrectARuleButNotAField() {
        unity::Review review = OwnCopy().imported();
        const Schema& schema = review.preset.values.schema();
        const Param& roll = schema[schema.indexOf("movement.rotateSpeed")];
        review.choose(roll, 44);
        QCOMPARE(review.preset.values.get(roll.key), 44);
        QCOMPARE(linkIn(review).ownValue(roll), 44);
        VERIFY_CONTAINS(refusalOf([&] { review.choose(schema[schema.indexOf("car.mass")], 5); }),
                        "read from the project");
    }

    void damagedScriptsStillGiveAPlayablePreset() {
        std::mt19937 random(1);
        const OwnCopy project;
        for (const char* name : {"Assets/Tube.cs", "Assets/Buggy.cs"}) {
            const std::string source = bytesOf(project / name);
            for (int round = 0; round < 40; ++round) {
                std::string damaged = source;
                const auto somewhere = [&] { return random() % damaged.size(); };
                for (int cut = 0; cut < 3; ++cut) {
                    const std::string piece = damaged.substr(somewhere(), random() % 12);
                    damaged.replace(somewhere(), piece.size(), piece);
                }
                writeBytes(project / name, damaged);
                const unity::Review review = project.imported();
                review.preset.values.checkRules();
                QVERIFY(!review.differences.empty());
            }
            writeBytes(project / name, source);
        }
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "RulesTest.moc"
