#include "simcore/players/Bot.h"

#include "balance/Batch.h"
#include "balance/BatchSummary.h"
#include "presets/Preset.h"
#include "tests/support/Near.h"
#include "tests/support/Tunnel.h"

#include <numeric>

using namespace feelbench;
using namespace feelbench::test;
using namespace std::chrono_literals;

namespace {

using Runs = std::vector<RunRecord>;

Values shipped(std::string_view name) {
    const std::vector<Preset> presets = shippedPresets(builtInGames());
    return std::ranges::find(presets, name, &Preset::name)->values;
}

Bot casualWith(const Changes& changes = {}) {
    return {"casual", Values(playerSchema()).with(changes)};
}

Runs play(const Values& values, const Bot& bot, int count, GameTime timeLimit = 300s) {
    std::vector<Seed> seeds(count);
    std::iota(seeds.begin(), seeds.end(), 1);
    Runs runs;
    const RunSetup setup(tunnel::game(), values, timeLimit);
    playBatch(runsOf(setup, bot), seeds, 2, [&runs](RunRecord run) { runs.push_back(std::move(run)); });
    return runs;
}

double survivalOf(const RunRecord& run) {
    return toSeconds(run.result.duration);
}

double scoreOf(const RunRecord& run) {
    return run.result.score;
}

/// By how many standard errors `better` leads, seed by seed. Chance gives 4 once in 30,000 times.
double leadOf(const Runs& better, const Runs& worse, double (*measure)(const RunRecord&)) {
    double sum = 0;
    double squares = 0;
    for (std::size_t run = 0; run < better.size(); ++run) {
        const double difference = measure(better[run]) - measure(worse[run]);
        sum += difference;
        squares += difference * difference;
    }
    const auto count = static_cast<double>(better.size());
    return sum / std::sqrt((squares - sum * sum / count) * count / (count - 1));
}

constexpr double kSure = 4;
constexpr int kRuns = 400;

} // namespace

class BotTest : public QObject {
    Q_OBJECT

private slots:
    void survivalAndScoreRiseWithSkill_data() {
        QTest::addColumn<QString>("preset");
        for (const Preset& preset : shippedPresets(builtInGames().first(1)))
            QTest::newRow(preset.name.c_str()) << QString::fromStdString(preset.name);
    }

    void survivalAndScoreRiseWithSkill() {
        QFETCH(QString, preset);
        const Values values = shipped(preset.toStdString());
        Runs worse = play(values, Bot(), kRuns);
        for (const Bot& bot : humanLikeBots()) {
            Runs better = play(values, bot, kRuns);
            QVERIFY2(leadOf(better, worse, survivalOf) > kSure, bot.name.c_str());
            QVERIFY2(leadOf(better, worse, scoreOf) > kSure, bot.name.c_str());
            worse = std::move(better);
        }
    }

    void survivalFalls_data() {
        QTest::addColumn<Changes>("game");
        QTest::addColumn<Changes>("player");
        QTest::newRow("with speed") << Changes{"movement.speed=20"} << Changes();
        QTest::newRow("with denser obstacles")
            << Changes{"world.startObstacleChance=2", "world.minObstacleChance=1"} << Changes();
        QTest::newRow("with a short show distance") << Changes{"world.showItemDistance=7"} << Changes();
        QTest::newRow("with a car that turns slowly") << Changes{"car.rotateSpeed=15"} << Changes();
        QTest::newRow("with a tunnel that rolls slowly") << Changes{"movement.rotateSpeed=8"} << Changes();
        QTest::newRow("with a longer reaction") << Changes() << Changes{"reaction.time=0.7"};
    }

    void survivalFalls() {
        QFETCH(Changes, game);
        QFETCH(Changes, player);
        static const Runs usual = play(tunnelValues(), casualWith(), kRuns);
        QVERIFY(leadOf(usual, play(tunnelValues(game), casualWith(player), kRuns), survivalOf) > kSure);
    }

    void withoutHumanLimitsItNearlyAlwaysSurvivesTwoMinutesOfClassic() {
        const Bot flawless =
            casualWith({"sight.positionError=0", "reaction.time=0", "reaction.correctionInterval=0",
                        "lapse.rate=0", "keys.timingError=0", "keys.shortestPress=0"});
        const Runs runs = play(tunnelValues(), flawless, 200, 120s);
        QVERIFY(std::ranges::count_if(runs, [](const RunRecord& run) { return run.result.died; }) <= 8);
    }

    void theTunedPresetsMeetTheirTargets() {
        for (const auto& [name, target] : {std::pair{"Relaxed", 120.0}, {"Arcade", 45.0}, {"Brutal", 15.0}}) {
            BatchSummary summary;
            for (const RunRecord& run : play(shipped(name), casualWith(), 1000))
                summary.add(run.seed, run.result);
            VERIFY_NEAR(summary.medianSurvival().value_or(0), target, 0.1 * target);
        }
    }

    void aBotThatCanSeeNothingPressesNothing() {
        for (const RunRecord& run : play(tunnelValues({"world.showItemDistance=0"}), casualWith(), 20))
            QVERIFY(!run.inputs.hasInput());
    }

    /// People manage 7.7 presses a second at most, and steer with far fewer.
    void botsSteerWithKeysAndWithoutJitter() {
        for (const Bot& bot : humanLikeBots()) {
            double presses = 0;
            double seconds = 0;
            for (const RunRecord& run : play(shipped("Arcade"), bot, 50)) {
                seconds += survivalOf(run);
                for (int step = 1; step < run.inputs.steps(); ++step) {
                    const Input input = run.inputs.at(step);
                    QCOMPARE(input.stickX, 0);
                    presses += input != Input() && input != run.inputs.at(step - 1) ? 1 : 0;
                }
            }
            VERIFY_NEAR(presses / seconds, 1.1, 0.9);
        }
    }

    void theKeysAloneExplainABotsRun() {
        for (const RunRecord& recorded : play(shipped("Arcade"), casualWith(), 20)) {
            Run again(RunSetup(tunnel::game(), *recorded.values, recorded.timeLimit), recorded.seed);
            for (int step = 0; step < recorded.inputs.steps(); ++step)
                again.step(recorded.inputs.at(step));
            QCOMPARE(again.record().result, recorded.result);
        }
    }
};

QTEST_APPLESS_MAIN(BotTest)
#include "BotTest.moc"
