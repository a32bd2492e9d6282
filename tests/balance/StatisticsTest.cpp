#include "balance/report/RunCharts.h"
#include "balance/stats/Survival.h"
#include "tests/support/Near.h"
#include "tests/support/Scratch.h"

using namespace feelbench;
using namespace feelbench::test;
using chart::Axis;

namespace {

const GameInfo kGame{.id = "toy",
                     .title = "Toy",
                     .endings = {{"wall", "Wall"}, {"pit", "Pit"}},
                     .controls = "",
                     .distance = {"Distance", "m", std::nullopt},
                     .angle = {"Angle", "°", Range{-180, 180}}};
const std::vector<std::string> kOutcomes{"wall", "pit", "timeLimit", "quit"};

RunSample crash(double seconds, float distance = 0, float angle = 0) {
    return {.duration = seconds, .distance = distance, .angle = angle, .outcome = 0, .died = true};
}

RunSample quit(double seconds) {
    return {.duration = seconds, .outcome = 3, .died = false};
}

std::vector<RunGroup> oneGroup(std::vector<RunSample> runs) {
    return {{{"Mine", {}}, std::move(runs)}};
}

SurvivalCurve curveOfTrial(const char* file, const QString& group) {
    std::vector<Lifetime> lifetimes;
    for (const QString& line : QString::fromStdString(bytesOf(kOutsideData / "survival" / file)).split('\n'))
        if (const QStringList cells = line.trimmed().split(','); cells[0] == group)
            lifetimes.push_back({cells[1].toDouble(), cells[2] == "1"});
    return kaplanMeier(lifetimes);
}

SurvivalCurve::Step stepAt(const SurvivalCurve& curve, double time) {
    const auto found = std::ranges::find(curve.steps, time, &SurvivalCurve::Step::time);
    return found == curve.steps.end() ? SurvivalCurve::Step() : *found;
}

std::string labelsOf(const Axis& axis) {
    std::vector<std::string> labels;
    for (const double tick : axis.ticks())
        labels.push_back(axis.label(tick));
    return fmt::format("{}", fmt::join(labels, ", "));
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void survivalMatchesAnExampleWorkedByHand() {
        // One of five dies at 1, one of four at 2 (the run censored then was still at risk), one of two at 3.
        const SurvivalCurve curve = kaplanMeier({{3, true}, {2, false}, {1, true}, {4, false}, {2, true}});
        QCOMPARE(curve.steps.size(), 3U);
        QCOMPARE(curve.steps[0].value, 0.8);
        QCOMPARE(curve.steps[1].value, 0.6);
        QCOMPARE(curve.steps[2].value, 0.3);
        QCOMPARE(curve.steps[2].standardError, 0.3 * std::sqrt(1.0 / 20 + 1.0 / 12 + 1.0 / 2));
        QVERIFY(curve.median() == 3 && curve.lastTime == 4);
    }

    void survivalMatchesThePublishedTrials() {
        if (!std::filesystem::exists(kOutsideData / "survival"))
            QSKIP("The trials' data is not here");
        const SurvivalCurve maintained = curveOfTrial("aml.csv", "maintained");
        QVERIFY(maintained.median() == 31);
        QVERIFY(curveOfTrial("aml.csv", "nonmaintained").median() == 23);
        VERIFY_NEAR(stepAt(maintained, 23).value, 0.6136, 5e-5);
        VERIFY_NEAR(stepAt(maintained, 23).standardError, 0.1526, 5e-5);
        VERIFY_NEAR(stepAt(maintained, 23).low, 0.3769, 5e-5);
        VERIFY_NEAR(stepAt(maintained, 23).high, 0.999, 5e-4);

        const SurvivalCurve treated = curveOfTrial("gehan.csv", "6-MP");
        VERIFY_NEAR(stepAt(treated, 6).value, 0.8571, 5e-5);
        VERIFY_NEAR(stepAt(treated, 6).standardError, 0.0764, 5e-5);
        VERIFY_NEAR(stepAt(treated, 23).value, 0.4482, 5e-5);
        VERIFY_NEAR(stepAt(treated, 23).standardError, 0.1346, 5e-5);
    }

    void theMedianIsTheOrdinaryOneOrIsNotReached() {
        QVERIFY(kaplanMeier({{1}, {2}, {4}, {9}}).median() == 3);
        QVERIFY(kaplanMeier({{5}}).median() == 5);
        QVERIFY(!kaplanMeier({{1}, {9, false}, {9, false}}).median());
        QVERIFY(!kaplanMeier({}).median());
    }

    void axesHaveRoundReadableTicks() {
        QCOMPARE(labelsOf(Axis::covering(0, 110, Axis::Format::Clock)).c_str(),
                 "0:00, 0:30, 1:00, 1:30, 2:00");
        QCOMPARE(labelsOf(Axis::covering(0, 730, Axis::Format::Number, "m")).c_str(),
                 "0 m, 200 m, 400 m, 600 m, 800 m");
        QCOMPARE(labelsOf(Axis::covering(0, 1.4e6, Axis::Format::Number)).c_str(),
                 "0, 500000, 1000000, 1500000");
        QCOMPARE(Axis::covering(0, 0, Axis::Format::Number).ticks().size(), 2U);
    }

    void theSurvivalChartStepsDownAtDeathsOnly() {
        const auto body = std::get<chart::Lines>(survivalChart(oneGroup({crash(10), quit(20)})).body);
        std::string corners;
        for (const chart::Point& point : body.lines.at(0).points)
            corners += fmt::format("({} {})", point.x, point.y);
        QCOMPARE(corners.c_str(), "(0 1)(10 1)(10 0.5)(20 0.5)");
        QVERIFY(body.lines[0].low.empty());
    }

    void manyRunsMakeABandAndFewPoints() {
        std::vector<RunSample> runs(50'000);
        std::ranges::generate(runs, [seconds = 0.0]() mutable { return crash(seconds += 0.01); });
        const auto line = std::get<chart::Lines>(survivalChart(oneGroup(runs)).body).lines.at(0);
        QVERIFY(line.points.size() < 1000);
        QCOMPARE(line.points.back().y, 0.0);
        for (std::size_t i = 0; i < line.points.size(); ++i)
            QVERIFY(line.low.at(i).y <= line.points[i].y && line.points[i].y <= line.high.at(i).y);
    }

    void theOutcomeChartHasEveryEndingAndWhateverElseHappened() {
        std::vector<RunGroup> groups = oneGroup({crash(1), crash(2), crash(3), quit(4)});
        groups.push_back({{"Unplayed", {}}, {}});
        const auto body = std::get<chart::Bars>(outcomeChart(groups, kGame, kOutcomes).body);
        QVERIFY((body.categories == std::vector<std::string>{"Wall", "Pit", "Quit"}));
        QVERIFY((body.sets.at(0).values == std::vector<double>{0.75, 0, 0.25}));
        QVERIFY((body.sets.at(1).values == std::vector<double>{0, 0, 0}));
    }

    void thePlaceChartShowsDeathsAsDotsAndThenAsDensities() {
        const auto few = std::get<chart::Map>(placeChart(oneGroup({crash(1, 90, -45), quit(2)}), kGame).body);
        QCOMPARE(few.layers.at(0).dots.size(), 1U);
        QVERIFY(few.layers[0].dots[0].x == 90 && few.layers[0].dots[0].y == -45 && few.x.range.contains(90));

        std::vector<RunSample> runs(400, crash(1, 0, -180));
        runs.resize(600, crash(1, 0, 180));
        const auto many = std::get<chart::Map>(placeChart(oneGroup(runs), kGame).body).layers.at(0);
        QVERIFY(many.dots.empty());
        QCOMPARE(many.counts.at(0), 400.0f);
        QCOMPARE(many.counts.at((chart::Map::kRows - 1) * chart::Map::kColumns), 200.0f);
    }

    void anEmptyChartSaysWhy() {
        for (const std::vector<RunGroup>& groups : {std::vector<RunGroup>(), oneGroup({})}) {
            QCOMPARE(survivalChart(groups).whenEmpty, "No runs yet");
            QCOMPARE(outcomeChart(groups, kGame, kOutcomes).whenEmpty, "No runs yet");
            QCOMPARE(placeChart(groups, kGame).whenEmpty, "No runs yet");
        }
        QCOMPARE(placeChart(oneGroup({quit(1)}), kGame).whenEmpty, "No run has ended in a crash");
    }
};

QTEST_APPLESS_MAIN(StatisticsTest)
#include "StatisticsTest.moc"
