#include "balance/stats/Corrections.h"
#include "balance/stats/Hazard.h"
#include "balance/stats/Interaction.h"
#include "balance/stats/LogRank.h"
#include "balance/stats/SampleSize.h"
#include "balance/stats/Survival.h"
#include "tests/support/Lifetimes.h"
#include "tests/support/Near.h"
#include "tests/support/Scratch.h"

using namespace feelbench;
using namespace feelbench::test;

namespace {

Cohort trial(const char* file, const QString& group) {
    std::vector<Lifetime> lifetimes;
    for (const QString& line : QString::fromStdString(bytesOf(kOutsideData / "survival" / file)).split('\n'))
        if (const QStringList cells = line.trimmed().split(','); cells[0] == group)
            lifetimes.push_back({cells[1].toDouble(), cells[2] == "1"});
    return Cohort(lifetimes);
}

SurvivalCurve::Step stepAt(const SurvivalCurve& curve, double time) {
    const auto found = std::ranges::find(curve.steps, time, &SurvivalCurve::Step::time);
    return found == curve.steps.end() ? SurvivalCurve::Step() : *found;
}

/// The plain, slow way, with a weight on each run: survival, the area under it, and cause 0's incidence.
std::array<double, 3> weighted(std::span<const Lifetime> runs, std::span<const double> weights, int horizon) {
    double survival = 1;
    double area = 0;
    double ofCause = 0;
    for (int second = 1; second <= horizon; ++second) {
        std::array<double, 3> sums{}; // at risk, dying, dying of the cause
        for (std::size_t run = 0; run < runs.size(); ++run) {
            const bool dies = runs[run].time == second && runs[run].died;
            sums[0] += runs[run].time >= second ? weights[run] : 0;
            sums[1] += dies ? weights[run] : 0;
            sums[2] += dies && runs[run].cause == 0 ? weights[run] : 0;
        }
        area += survival;
        ofCause += sums[0] > 0 ? survival * sums[2] / sums[0] : 0;
        survival *= sums[0] > 0 ? 1 - sums[1] / sums[0] : 1;
    }
    return {survival, area, ofCause};
}

/// The errors of `weighted`, from nudging the weights of each unit, whose runs all weigh the same together.
std::array<double, 3> errorsByNudging(std::span<const Lifetime> runs, std::span<const double> weights,
                                      int horizon) {
    constexpr double kNudge = 1e-6;
    const std::int64_t units = runs.back().unit + 1;
    const double leverage =
        units < std::ssize(runs) ? static_cast<double>(units) / static_cast<double>(units - 1) : 1;
    const auto plain = weighted(runs, weights, horizon);
    std::array<double, 3> errors{};
    for (std::int64_t unit = 0; unit < units; ++unit) {
        std::vector<double> more(weights.begin(), weights.end());
        for (std::size_t run = 0; run < runs.size(); ++run)
            more[run] *= runs[run].unit == unit ? 1 + kNudge : 1;
        const auto nudged = weighted(runs, more, horizon);
        for (std::size_t figure = 0; figure < errors.size(); ++figure)
            errors[figure] =
                std::hypot(errors[figure], (nudged[figure] - plain[figure]) / kNudge * std::sqrt(leverage));
    }
    return errors;
}

/// The textbook's sums, one death time after another.
double plainLogRank(const std::array<std::vector<Lifetime>, 3>& groups) {
    std::array<double, 3> excess{};
    std::array<std::array<double, 3>, 3> variance{};
    for (int second = 1; second < 200; ++second) {
        std::array<double, 3> atRisk{};
        std::array<double, 3> deaths{};
        for (std::size_t group = 0; group < 3; ++group) {
            for (const Lifetime& run : groups[group]) {
                atRisk[group] += run.time >= second;
                deaths[group] += run.time == second && run.died;
            }
        }
        const double n = atRisk[0] + atRisk[1] + atRisk[2];
        const double d = deaths[0] + deaths[1] + deaths[2];
        for (std::size_t j = 0; j < 3 && n > 1; ++j) {
            excess[j] += deaths[j] - d * atRisk[j] / n;
            for (std::size_t k = 0; k < 3; ++k)
                variance[j][k] += d * (n - d) / (n - 1) * atRisk[j] / n * ((j == k) - atRisk[k] / n);
        }
    }
    const auto [a, b, c] = std::tuple(variance[0][0], variance[0][1], variance[1][1]);
    return (c * excess[0] * excess[0] - 2 * b * excess[0] * excess[1] + a * excess[1] * excess[1]) /
           (a * c - b * b);
}

/// Of independent numbers.
Statistic meanOf(const std::vector<double>& numbers) {
    const std::vector units(numbers.size(), Clusters::kAlone);
    return mean(std::make_shared<Clusters>(units, Weighing::ByRun), numbers).value();
}

/// How often the hazard changes suddenly, where it has a point for either side.
int jumpsIn(std::span<const HazardPoint> hazard) {
    int jumps = 0;
    for (std::size_t point = 1; point < hazard.size(); ++point)
        jumps += hazard[point].time == hazard[point - 1].time;
    return jumps;
}

} // namespace

Q_DECLARE_METATYPE(Weighing)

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
        const SurvivalCurve maintained = kaplanMeier(trial("aml.csv", "maintained"));
        QVERIFY(maintained.median() == 31);
        QVERIFY(kaplanMeier(trial("aml.csv", "nonmaintained")).median() == 23);
        VERIFY_NEAR(stepAt(maintained, 23).value, 0.6136, 5e-5);
        VERIFY_NEAR(stepAt(maintained, 23).standardError, 0.1526, 5e-5);
        VERIFY_NEAR(stepAt(maintained, 23).low, 0.3769, 5e-5);
        VERIFY_NEAR(stepAt(maintained, 23).high, 0.999, 5e-4);

        const SurvivalCurve treated = kaplanMeier(trial("gehan.csv", "6-MP"));
        VERIFY_NEAR(stepAt(treated, 6).value, 0.8571, 5e-5);
        VERIFY_NEAR(stepAt(treated, 6).standardError, 0.0764, 5e-5);
        VERIFY_NEAR(stepAt(treated, 23).value, 0.4482, 5e-5);
        VERIFY_NEAR(stepAt(treated, 23).standardError, 0.1346, 5e-5);

        const std::array leukaemia{trial("aml.csv", "maintained"), trial("aml.csv", "nonmaintained")};
        VERIFY_NEAR(logRank(std::array{leukaemia.data(), &leukaemia[1]}).value().chiSquare, 3.3964, 5e-5);
        const std::array remission{trial("gehan.csv", "6-MP"), trial("gehan.csv", "control")};
        VERIFY_NEAR(logRank(std::array{remission.data(), &remission[1]}).value().chiSquare, 16.7929, 5e-5);
        VERIFY_NEAR(restrictedMean(remission[0], 23).value(), 17.909, 5e-4);
        VERIFY_NEAR(restrictedMean(remission[1], 23).value(), 8.667, 5e-4);
    }

    void theMedianIsTheOrdinaryOneOrIsNotReached() {
        QVERIFY(kaplanMeier({{1}, {2}, {4}, {9}}).median() == 3);
        QVERIFY(kaplanMeier(std::vector<Lifetime>{{5}}).median() == 5);
        QVERIFY(!kaplanMeier({{1}, {9, false}, {9, false}}).median());
        QVERIFY(!kaplanMeier(Cohort()).median());
    }

    void figuresAndErrorsMatchThePlainWayWithTiesCensoringAndPeople() {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            // Runs alone; people with six runs each; and people with 1, 3, 5 and so on, who count once each.
            std::vector<Lifetime> runs = tiedLifetimes(random, round % 3 == 2 ? 81 : 60, 8);
            std::vector weights(runs.size(), 1.0);
            for (int run = 0; run < std::ssize(runs); ++run) {
                const auto root = static_cast<int>(std::sqrt(run));
                runs[run].unit = std::array{run, run / 6, root}[round % 3];
                weights[run] = round % 3 == 2 ? 1.0 / (2 * root + 1) : 1;
            }
            const Cohort cohort(runs, round % 3 == 2 ? Weighing::ByPerson : Weighing::ByRun);
            const SurvivalCurve::Step step = kaplanMeier(cohort).steps.at(5);
            const std::array found{Estimate{step.value, step.standardError},
                                   restrictedMean(cohort, step.time).estimate(),
                                   incidence(cohort, 0, step.time).estimate()};

            const auto horizon = static_cast<int>(step.time);
            const auto values = weighted(runs, weights, horizon);
            const auto errors = errorsByNudging(runs, weights, horizon);
            for (std::size_t figure = 0; figure < found.size(); ++figure) {
                VERIFY_NEAR(found[figure].value, values[figure], 1e-12);
                VERIFY_NEAR(found[figure].standardError, errors[figure], 1e-5);
            }
        }
    }

    void deathRatesAreDeathsOverTimePlayed() {
        const Cohort cohort({{2, true, 0}, {4, true, 1}, {6, false, 1}, {20, true, 1}, {8, true, 1}});
        QVERIFY((deathRates(cohort, 3, 10) == std::vector{1.0 / 30, 2.0 / 30, 0.0}));
    }

    void theLogRankTestMatchesTheTextbooksSums() {
        Random random(7);
        for (int round = 0; round < 20; ++round) {
            const std::array groups{tiedLifetimes(random, 30, 8), tiedLifetimes(random, 50, 5),
                                    tiedLifetimes(random, 9, 9)};
            const std::array cohorts{Cohort(groups[0]), Cohort(groups[1]), Cohort(groups[2])};
            VERIFY_NEAR(logRank(std::array{cohorts.data(), &cohorts[1], &cohorts[2]}).value().chiSquare,
                        plainLogRank(groups), 1e-9);
        }
    }

    void intervalsCoverNineteenTimesInTwenty() {
        constexpr int kRounds = 2000;
        constexpr double kHorizon = 12;
        const double survival = std::exp(-kHorizon / 10);
        Random random(2);
        std::array<double, 5> covered{};
        for (int round = 0; round < kRounds; ++round) {
            std::vector<Lifetime> runs(200);
            for (Lifetime& run : runs) {
                const double death = exponential(random, 10);
                const double quit = exponential(random, 40);
                run = {std::min(death, quit), death < quit, static_cast<std::uint16_t>(random() % 4)};
            }
            const Cohort cohort(runs);
            const SurvivalCurve curve = kaplanMeier(cohort);
            const auto step =
                std::prev(std::ranges::upper_bound(curve.steps, kHorizon, {}, &SurvivalCurve::Step::time));
            const double median = 10 * std::numbers::ln2;
            covered[0] += step->low <= survival && survival <= step->high;
            covered[1] += curve.medianLow() <= median && median <= curve.medianHigh().value_or(kUnlimited);
            covered[2] += restrictedMean(cohort, kHorizon).estimate().covers(10 * (1 - survival));
            covered[3] += asShare(incidence(cohort, 0, kHorizon).estimate()).covers((1 - survival) / 4);
            covered[4] += smoothedHazard(cohort).at(30).rate.covers(0.1);
        }
        for (const double count : covered)
            VERIFY_NEAR(count / kRounds, 0.95, 0.017);
    }

    /// Each person has a skill, and some play far more than others. Neither preset is harder.
    void intervalsAndTestsRespectPeople_data() {
        QTest::addColumn<bool>("samePeople");
        QTest::newRow("other people on each preset") << false;
        QTest::newRow("the same people on both") << true;
    }

    void intervalsAndTestsRespectPeople() {
        QFETCH(bool, samePeople);
        constexpr int kRounds = 1000;
        Random random(3);
        double covered = 0;
        double rejected = 0;
        for (int round = 0; round < kRounds; ++round) {
            std::array<std::vector<Lifetime>, 2> runs;
            for (int person = 0; person < 40; ++person) {
                const double skill = 10 * std::lognormal_distribution(0.0, 0.7)(random);
                for (int run = 0; run < 4 + person / 2; ++run)
                    runs.at((samePeople ? run : person) % 2)
                        .push_back({exponential(random, skill), true, 0, person});
            }
            const std::array cohorts{Cohort(runs[0]), Cohort(runs[1])};
            const auto difference = restrictedMean(cohorts[0], 25).minus(restrictedMean(cohorts[1], 25));
            QCOMPARE(difference.isPaired, samePeople);
            covered += difference.estimate.covers(0);
            rejected += logRank(std::array{cohorts.data(), &cohorts[1]}).value().p < 0.05;
        }
        VERIFY_NEAR(covered / kRounds, 0.95, 0.025);
        VERIFY_NEAR(rejected / kRounds, 0.05, 0.025);
    }

    void pairedSeedsGiveTheErrorOfTheDifferencesAlone() {
        const Cohort first({{1, true, 0, 1}, {10, true, 0, 2}, {20, true, 0, 3}, {40, true, 0, 4}});
        const Cohort second({{43, true, 0, 4}, {2, true, 0, 1}, {11, true, 0, 2}, {23, true, 0, 3}});
        const Estimate gap = restrictedMean(second, 50).minus(restrictedMean(first, 50)).estimate;
        VERIFY_NEAR(gap.value, 2, 1e-12);
        VERIFY_NEAR(gap.standardError, 0.5, 1e-12); // each difference is 1 from their mean
        VERIFY_NEAR(gap.high, 2 + 0.5 * 3.1824, 1e-4);
    }

    void theHazardFollowsOneThatRises() {
        Random random(4);
        std::vector<Lifetime> runs(50000);
        for (Lifetime& run : runs)
            run.time = std::weibull_distribution(2.0, 10.0)(random);
        for (const HazardPoint& point : smoothedHazard(Cohort(runs)))
            if (point.time > 2 && point.time < 18)
                VERIFY_NEAR(point.rate.value, point.time / 50, 0.015);
    }

    void aSteadyHazardGetsNoSpike_data() {
        QTest::addColumn<double>("clockStep");
        QTest::addColumn<Weighing>("weighing");
        QTest::newRow("exact times") << 1e-9 << Weighing::ByRun;
        QTest::newRow("whole seconds") << 1.0 << Weighing::ByRun;
        QTest::newRow("people of unequal weight") << 1e-9 << Weighing::ByPerson;
    }

    void aSteadyHazardGetsNoSpike() {
        QFETCH(double, clockStep);
        QFETCH(Weighing, weighing);
        Random random(5);
        int spiked = 0;
        for (int round = 0; round < 200; ++round) {
            std::vector<Lifetime> runs;
            for (std::int64_t person = 0; person < 200; ++person)
                for (auto left = std::lround(std::ceil(std::lognormal_distribution(1.5, 1.3)(random)));
                     left > 0; --left)
                    runs.push_back(
                        {clockStep * std::ceil(exponential(random, 30) / clockStep), true, 0, person});
            spiked += jumpsIn(smoothedHazard(Cohort(runs, weighing))) > 0;
        }
        QVERIFY2(spiked <= 2, qPrintable(QString::number(spiked)));
    }

    void aWallIsFoundWhereverItStands() {
        Random random(6);
        for (int round = 0; round < 30; ++round) {
            const double wall = std::uniform_real_distribution(5.0, 80.0)(random);
            std::vector<Lifetime> runs(2000);
            for (Lifetime& run : runs) {
                run.time = exponential(random, 60);
                if (const double atWall = exponential(random, 4); atWall < 2)
                    run.time = std::min(run.time, wall + atWall);
            }
            for (const HazardPoint& point : smoothedHazard(Cohort(runs))) {
                if (std::abs(point.time - wall - 1) < 0.4)
                    VERIFY_NEAR(point.rate.value, 0.25 + 1.0 / 60, 0.09);
                else if (std::abs(point.time - wall - 1) > 1.6 && point.time < 120)
                    VERIFY_NEAR(point.rate.value, 1.0 / 60, 0.01);
            }
        }
    }

    void aRelativeChangeHasFiellersInterval() {
        const Statistic base = meanOf({9, 11, 10, 12, 8, 10});
        const Statistic other = meanOf({14, 13, 17, 15, 16, 15});
        const Statistic::Difference difference = other.minus(base);
        VERIFY_NEAR(difference.change.value().value, 0.5, 1e-12);
        // At either end, the t of `other` less that multiple of `base` is the critical one: 2.228139 on 10.
        for (const double ratio : {1 + difference.change->low, 1 + difference.change->high})
            VERIFY_NEAR(std::abs(15 - ratio * 10) / std::sqrt((1 + ratio * ratio) * 2 / 6), 2.228139, 1e-6);
        QVERIFY(!base.minus(meanOf({-3, 4, 1})).change);
    }

    void anInteractionIsOfRatios() {
        const Statistic ten = meanOf({9, 11, 10, 12, 8, 10});
        const Statistic twenty = meanOf({18, 22, 20, 24, 16, 20});
        const Statistic hundred = meanOf({90, 110, 100, 120, 80, 100});
        const Statistic twoHundred = meanOf({180, 220, 200, 240, 160, 200});
        VERIFY_NEAR(
            interactionOf(std::array{SegmentPair{&twenty, &ten}, SegmentPair{&twoHundred, &hundred}}).p, 1,
            1e-6);

        // Each of the four logs has a variance of (2 / 6) / 100. With two segments, Welch's F is a t squared.
        const Statistic moreTen = meanOf({8, 10, 9, 11, 10, 12});
        const Statistic twelve = meanOf({10.8, 13.2, 12, 14.4, 9.6, 12});
        const Interaction found =
            interactionOf(std::array{SegmentPair{&moreTen, &ten}, SegmentPair{&twelve, &twenty}});
        const double freedom = 4 / (1 / 10.0 + 1 / twelve.minus(twenty).freedom);
        VERIFY_NEAR(found.p, chanceOfT(std::log(0.6) / std::sqrt(4 * 2.0 / 600), freedom), 1e-9);
    }

    void aSampleSizeMatchesThePublishedTable() {
        // Cohen's: 64 on each side for half a standard deviation, and 26 for 0.8 of one.
        const Statistic unit = meanOf({-1, 0, 1});
        QCOMPARE(clustersToSee(0.5, unit, 1, 0.05), 64);
        QCOMPARE(clustersToSee(0.8, unit, 1, 0.05), 26);
    }

    void falseDiscoveryRatesMatchAnExampleWorkedByHand() {
        const std::vector<double> rates = falseDiscoveryRates(std::array{0.04, 0.01, 0.036, 0.9});
        for (const auto& [index, expected] : {std::pair{0, 0.16 / 3}, {1, 0.04}, {2, 0.16 / 3}, {3, 0.9}})
            VERIFY_NEAR(rates[index], expected, 1e-12);
    }

    void holmsCorrectionMatchesAnExampleWorkedByHand() {
        const std::vector<double> corrected = correctedForMany(std::array{0.04, 0.01, 0.03, 0.9});
        for (const auto& [index, expected] : {std::pair{0, 0.09}, {1, 0.04}, {2, 0.09}, {3, 0.9}})
            VERIFY_NEAR(corrected[index], expected, 1e-12);
    }
};

QTEST_APPLESS_MAIN(StatisticsTest)
#include "StatisticsTest.moc"
