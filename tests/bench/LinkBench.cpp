#include "tests/bench/CommandLine.h"
#include "tests/link/LinkedBench.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QSignalSpy>
#include <QStandardPaths>

namespace feelbench::bench {
namespace {

QJsonObject answerOf(const QString& program, const QStringList& words) {
    QProcess process;
    process.start(program, words);
    if (!process.waitForFinished(600'000) || process.exitCode() != 0)
        throw std::runtime_error(process.readAllStandardError().toStdString());
    return QJsonDocument::fromJson(process.readAllStandardOutput()).object();
}

void sliders() {
    test::LinkedBench linked("calm");
    linked.play();
    std::vector<double> times;
    for (int edit = 1; edit <= 40; ++edit) {
        QSignalSpy answered(&linked.live(), &LiveGame::runFinished);
        const Stopwatch watch;
        linked.bench.document().setValue(0, 2 + edit / 50.0);
        answered.wait();
        times.push_back(1000 * watch.seconds());
        QTest::qWait(100);
    }
    report("from an edit to a client and back, slowest of 40", percentile(times, 1), "ms",
           {Target::Under, 50});
}

/// The ship is moved out of reach, so that the game does the same work alone as in a bot's run.
void godot(const test::Scratch& home, const QStringList& workspace) {
    std::filesystem::copy(FEELBENCH_SOURCE_DIR "/examples/comets", home / "comets",
                          std::filesystem::copy_options::recursive);
    test::writeBytes(home / "comets/sky.tscn",
                     test::replaced(test::bytesOf(home / "comets/sky.tscn"), "(360, 420)", "(360, 4200)"));
    const QString project = (home / "comets").c_str();
    answerOf(FEELBENCH_CLI,
             QStringList{"add-game", project, "--link", "--ends", "Ship:crashed", "--score", ".:score"} +
                 workspace);
    const auto secondsAlone = [&project](int frames) {
        const Stopwatch watch;
        answerOf("godot", {"--headless", "--path", project, "--fixed-fps", "60", "--quit-after",
                           QString::number(frames)});
        return watch.seconds();
    };
    const auto linkedRate = [&workspace](const char* player, const char* runs, const char* jobs) {
        const QJsonObject result =
            answerOf(FEELBENCH_CLI, QStringList{"simulate", "Comets", "--player", player, "--max-time", "120",
                                                "--runs", runs, "--jobs", jobs, "--json"} +
                                        workspace);
        constexpr double kPlayedTwice = 3 * 120; // s, to see whether it repeats itself
        return (result["simulatedSeconds"].toDouble() + kPlayedTwice) / result["wallSeconds"].toDouble();
    };
    std::vector<double> rates;
    std::vector<double> idleShares;
    std::vector<double> shares;
    std::vector<double> gains;
    for (int round = 0; round < 5; ++round) {
        rates.push_back(5000 / (secondsAlone(5000 * 60) - secondsAlone(1)));
        const double one = linkedRate("random", "40", "1");
        idleShares.push_back(linkedRate("idle", "40", "1") / rates.back());
        shares.push_back(one / rates.back());
        gains.push_back(linkedRate("random", "200", "2") / one);
    }
    report("the Godot example by itself, with no display", percentile(rates, 0.5), "x real time");
    report("the idle bot through the link, over that", percentile(idleShares, 0.5), "times",
           {Target::AtLeast, 0.9});
    report("the random bot, which also makes the ship move", percentile(shares, 0.5), "times",
           {Target::AtLeast, 0.9});
    report("two jobs over one", percentile(gains, 0.5), "times", {Target::AtLeast, 1.7});
}

} // namespace

void linking() {
    sliders();
    const test::Scratch home;
    qputenv("XDG_CONFIG_HOME", (home / "settings").c_str());
    const QStringList workspace{"--workspace", (home / "workspace").c_str()};
    answerOf(FEELBENCH_CLI,
             QStringList{"add-game", "--command", "python3 '" FEELBENCH_SOURCE_DIR "/examples/hopper.py'"} +
                 workspace);
    const QJsonObject quick =
        answerOf(FEELBENCH_CLI,
                 QStringList{"simulate", "Hopper", "--runs", "20000", "--jobs", "1", "--json"} + workspace);
    report("the Python example, one job", 20000 / quick["wallSeconds"].toDouble(), "runs/s",
           {Target::AtLeast, 2000});
    if (QStandardPaths::findExecutable("godot").isEmpty())
        std::puts("  Godot 4 is not on the path");
    else
        godot(home, workspace);
}

} // namespace feelbench::bench
