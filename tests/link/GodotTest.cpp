#include "presets/godot/SceneEditor.h"
#include "tests/link/LinkTerminal.h"

using namespace feelbench;
using namespace feelbench::test;
namespace fs = std::filesystem;

namespace {

const std::string kOddScene =
    "[gd_scene format=3]\r\n\r\n[node name=\"A parent=\\\"x\" type=\"Node\"]\r\n"
    "text = \"one\r\n[node name=\\\"B\\\" parent=\\\".\\\"]\r\nspeed = 1\"\r\n\r\n"
    "[node name=\"B\" parent=\".\"]\r\nspeed = 2.5 ; brisk\r\njump = Vector2(1, -2)";

} // namespace

class GodotTest : public QObject, private LinkTerminal {
    Q_OBJECT

private slots:
    void onlyTheBytesOfAValueChange() {
        const Scratch project;
        writeBytes(project / "a.tscn", kOddScene);
        const std::int64_t node = godot::idOfObject("B");
        ProjectParam lives{.param = {}, .place = {"a.tscn", node, "lives"}, .initial = 3};
        lives.param.type = ParamType::Int;
        godot::SceneEditor editor(project.path(), std::span(&lives, 1));
        QCOMPARE(editor.read({"a.tscn", node, "speed"}).value().number, 2.5);
        QCOMPARE(editor.read(lives.place).value().number, 3);
        QVERIFY(!editor.read({"a.tscn", godot::idOfObject("."), "speed"}));
        editor.set({"a.tscn", node, "speed"}, 4);
        editor.set({"a.tscn", node, "jump.y"}, 0.25);
        editor.set(lives.place, 5);
        QCOMPARE(editor.finish().at(0).after,
                 replaced(replaced(kOddScene, "2.5", "4.0"), "-2)", "0.25)\r\nlives = 5"));
    }

    void anyLineEndEndsAValue() {
        QCOMPARE(godot::sectionsOf(replaced(kOddScene, "\n", ""), "a.tscn").at("B").values.size(), 2U);
    }

    void aDamagedSceneIsRefusedByNameOrStaysWithinItsText() {
        VERIFY_CONTAINS(refusalOf([] { godot::sectionsOf("[gd_scene]\n<<<<<<< HEAD\n", "a.tscn"); }),
                        "a.tscn, line 2");
        for (int trial = 0; trial < 3000; ++trial) {
            const Draw draw(trial);
            const auto below = [&draw](int part, std::size_t count) {
                return static_cast<std::size_t>(draw.at(part).uniform() * static_cast<float>(count));
            };
            constexpr std::string_view kSigns = "\"\\[]()=;\n ";
            std::string text = kOddScene;
            text[below(0, text.size())] = kSigns[below(1, kSigns.size())];
            text.erase(below(2, text.size()), below(3, 40));
            const std::string refusal = refusalOf([&] {
                for (const auto& [object, section] : godot::sectionsOf(text, "a.tscn"))
                    for (const auto& [name, span] : section.values)
                        QVERIFY(span.begin + span.size <= section.end && section.end <= text.size());
            });
            QVERIFY(refusal.starts_with("a.tscn") || refusal == "(it was accepted)");
        }
    }

    void theExampleIsLinkedWithItsScriptsUnedited() {
        if (pathOf("godot").isEmpty())
            QSKIP("Godot 4 is not on the path");
        home_ = std::make_unique<Scratch>();
        fs::copy(FEELBENCH_SOURCE_DIR "/examples/comets", *home_ / "comets", fs::copy_options::recursive);
        VERIFY_CONTAINS(cli("add-game comets").err, "needs --link");
        VERIFY_CONTAINS(cliWith(godotCommand(), "add-game comets --link --ends Ship:sank").err,
                        "Ship:sank: that node has no such signal");
        const QJsonObject added =
            cliWith(godotCommand(), "add-game comets --ends Ship:crashed --score .:score --json").json();
        QStringList fields;
        for (const auto& one : added["parameters"].toArray())
            fields << one.toObject()["key"].toString() + '=' + one.toObject()["value"].toVariant().toString();
        fields.sort();
        QCOMPARE(fields.join(' '),
                 "comet.course=Slanted comet.radius=16 comet.speed=230 comet.wind.x=0 comet.wind.y=0 "
                 "handling.tres.acceleration=3000 handling.tres.top_speed=260 sky.CometTimer.wait_time=0.35 "
                 "sky.Ship.radius=11 sky.Ship.wraps=false");
    }

    void everyScriptIsTyped() {
        if (!home_)
            QSKIP("Godot 4 is not on the path");
        const Scratch strict;
        fs::copy(*home_ / "comets", strict.path(), fs::copy_options::recursive);
        fs::copy(FEELBENCH_SOURCE_DIR "/tests/link/hands.gd", strict.path());
        writeBytes(strict / "untyped.gd", "extends Node\nvar any = 1\n");
        fs::copy(strict / "untyped.gd", strict / "addons/feelbench");
        writeBytes(strict / "override.cfg",
                   "[debug]\ngdscript/warnings/exclude_addons=false\ngdscript/warnings/directory_rules={}\n");
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(strict.path())) {
            if (entry.path().extension() != ".gd")
                continue;
            const Reply reply =
                start(pathOf("godot"), {"--headless", "--path", strict.path().c_str(), "--check-only", "-s",
                                        fs::relative(entry.path(), strict.path()).c_str()});
            QVERIFY2((reply.err.find("SCRIPT ERROR") != std::string::npos) ==
                         (entry.path().stem() == "untyped"),
                     (entry.path().string() + reply.err).c_str());
        }
    }

    void thePlayerModelIsTheProducts() {
        if (!home_)
            QSKIP("Godot 4 is not on the path");
        for (Seed seed = 1; const Bot& bot : humanLikeBots()) {
            const Reply reply =
                start(pathOf("godot"), {"--headless", "--path", "comets", "-s",
                                        QString(FEELBENCH_SOURCE_DIR) + "/tests/link/hands.gd", "--",
                                        QString::number(seed), jsonOfLimits(bot)});
            VERIFY_CONTAINS(reply.out, '<' + changesOfHands(bot, seed++) + '>');
        }
    }

    void botsRepeatThemselvesAndRankAsPlayersDo() {
        if (!home_)
            QSKIP("Godot 4 is not on the path");
        const QJsonObject novice = simulate("Comets --player novice --runs 40 --jobs 1");
        QCOMPARE(novice["repeats"], true);
        QCOMPARE(simulate("Comets --player novice --runs 40 --jobs 2"), novice);
        const auto survivalOf = [this](const QString& player) {
            return simulate("Comets --runs 40 --player " + player).value("meanSurvival").toDouble();
        };
        QVERIFY(survivalOf("random") < novice["meanSurvival"].toDouble());
        QVERIFY(survivalOf("expert") > novice["meanSurvival"].toDouble());
    }

    /// Godot's own reading of the files is the second opinion on values that are set in memory.
    void valuesPlayAlikeWhetherTheyAreSentOrApplied() {
        if (!home_)
            QSKIP("Godot 4 is not on the path");
        const QString values = " --set comet.speed=400 --set comet.wind.x=30 --set comet.course=Straight "
                               "--set sky.Ship.wraps=true "
                               "--set sky.CometTimer.wait_time=0.2 --set handling.tres.acceleration=900";
        const QJsonValue sent = fingerprintOf("Comets" + values);
        QVERIFY(sent != fingerprintOf("Comets"));
        const std::string before = bytesOf(*home_ / "comets/comet.tscn");
        QCOMPARE(cli("apply Comets --json" + values).json().value("changes").toArray().size(), 6);
        QCOMPARE(bytesOf(*home_ / "comets/comet.tscn"),
                 replaced(before, "230.0\n", "400.0\ncourse = 0\nwind = Vector2(30, 0)\n"));
        cliWith(godotCommand(), "add-game comets --workspace fresh");
        QCOMPARE(fingerprintOf("Comets --workspace fresh"), sent);
        QCOMPARE(cli("apply --undo").status, 0);
        QCOMPARE(bytesOf(*home_ / "comets/comet.tscn"), before);
    }

    void theAddOnIsInertByItselfAndLeavesNoTrace() {
        if (!home_)
            QSKIP("Godot 4 is not on the path");
        const Reply alone = start(
            pathOf("godot"), {"--headless", "--path", "comets", "--fixed-fps", "60", "--quit-after", "2000"});
        QCOMPARE(alone.status, 0);
        QVERIFY2(alone.err.find("SCRIPT ERROR") == std::string::npos, alone.err.c_str());
        QCOMPARE(cli("add-game comets --unlink").status, 0);
        QVERIFY(!fs::exists(*home_ / "comets/addons") && !fs::exists(*home_ / "comets/override.cfg"));
    }

private:
    static QString godotCommand() { return '"' + pathOf("godot") + '"'; }
};

QTEST_GUILESS_MAIN(GodotTest)
#include "GodotTest.moc"
