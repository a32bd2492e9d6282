#include "tests/link/LinkTerminal.h"
#include "tests/projects/KartProject.h"

using namespace feelbench;
using namespace feelbench::test;

class UnityLinkTest : public QObject, private LinkTerminal {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (pathOf("mcs").isEmpty())
            QSKIP("Mono is not installed");
        home_ = std::make_unique<Scratch>();
        project_.emplace(*home_ / "Racer");
        before_ = project_->files();
        QCOMPARE(cli("add-game Racer --link --ends Kart:crashed --score Kart:luck").status, 0);
        const Reply compiled =
            start(pathOf("mcs"), {"-warnaserror", "-langversion:6", "-out:Racer.exe",
                                  "-recurse:Racer/Assets/FeelbenchLink/*.cs",
                                  QString(FEELBENCH_SOURCE_DIR) + "/tests/link/Racer.cs",
                                  QString(FEELBENCH_SOURCE_DIR) + "/tests/unity/mono/UnityEngine.cs"});
        QVERIFY2(compiled.status == 0, (compiled.out + compiled.err).c_str());
        const Reply added = cliWith(pathOf("mono") + " ../Racer.exe", "add-game Racer");
        VERIFY_CONTAINS(added.out + added.err, "idle, random, novice, casual, expert");
    }

    void valuesSeedsAndEndingsPassThroughTheLink() {
        const QJsonObject result =
            simulate("Racer --player idle --runs 5 --set Kart.topSpeed=24 --db runs.sqlite");
        QVERIFY(std::abs(result["medianSurvival"].toDouble() - 100.0 / 24) < 0.02);
        QCOMPARE(result["repeats"], true);
        QCOMPARE(stored("SELECT json_array(outcome, count(DISTINCT score), round(z)) FROM runs"),
                 R"(["crashed",5,100.0])");
    }

    void thePilotIsLateByAPersonsReaction() {
        // It should brake at 50 m, and then has over 3 s to do so.
        QCOMPARE(simulate("Racer --player expert --runs 10").value("shares")["timeLimit"], 1);
        cli("simulate Racer --player casual --runs 100 --max-time 6 --db pilot.sqlite");
        const double delay = (std::stod(ask(*home_ / "pilot.sqlite", "SELECT avg(z) FROM runs")) - 50) / 15;
        QVERIFY(std::abs(delay - (0.288 + 0.25 / 2)) <
                0.08); // a reaction, after half of the time between looks
        QVERIFY(simulate("Racer --player random --runs 10").value("medianSurvival").toDouble() >
                100.0 / 15 + 0.5);
    }

    void thePlayerModelIsTheProducts() {
        for (Seed seed = 1; const Bot& bot : humanLikeBots()) {
            const Reply reply =
                start(pathOf("mono"), {"Racer.exe", "hands", QString::number(seed), jsonOfLimits(bot)});
            QCOMPARE(reply.out, changesOfHands(bot, seed++));
        }
    }

    void aShippedGameIsInert() {
        VERIFY_CONTAINS(cliWith(pathOf("mono") + " ../Racer.exe shipped", "simulate Racer").err,
                        "never said hello, and exited with status 0");
    }

    void unlinkingLeavesTheProjectAsItWas() {
        QCOMPARE(cli("add-game Racer --unlink").status, 0);
        QVERIFY(project_.value().files() == before_);
    }

private:
    std::optional<KartProject> project_;
    decltype(project_->files()) before_;
};

QTEST_GUILESS_MAIN(UnityLinkTest)
#include "UnityLinkTest.moc"
