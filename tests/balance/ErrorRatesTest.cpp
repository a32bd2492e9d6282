#include "balance/compare/Comparison.h"
#include "simcore/games/Registry.h"
#include "tests/support/Lifetimes.h"

#include <numbers>

using namespace feelbench;
using namespace feelbench::test;

namespace {

constexpr double kSkillSpread = 0.65; ///< Of the log of a person's mean survival.
constexpr double kUsualSurvival = 30;
constexpr double kTimeLimitSeconds = 300;

/// FEELBENCH_TRIALS asks for more, and prints each rate.
int trials(int usual) {
    return std::max(qEnvironmentVariableIntValue("FEELBENCH_TRIALS"), usual);
}

/// The share of trials in which something held.
class Rate {
public:
    void add(bool held) {
        held_ += held;
        ++trials_;
    }

    double value() const { return held_ / trials_; }

    /// Whether chance, at one in a thousand, could have brought a true rate this far.
    bool couldBeAtLeast(double rate) const { return value() >= rate - slack(rate); }
    bool couldBeAtMost(double rate) const { return value() <= rate + slack(rate); }

private:
    double slack(double rate) const { return 3.1 * std::sqrt(rate * (1 - rate) / trials_); }

    double held_ = 0;
    double trials_ = 0;
};

void report(std::initializer_list<std::pair<const char*, const Rate&>> rates) {
    for (const auto& [name, rate] : rates)
        if (qEnvironmentVariableIsSet("FEELBENCH_TRIALS"))
            qInfo("%s: %.1f%%", name, 100 * rate.value());
}

/// People of unequal skill, of whom the better play more. Some runs are quit, and half the people have a tag.
struct Population {
    int people = 200;
    double effortSpread = 1.1;          ///< Of the log of a person's number of runs.
    std::array<double, 2> hazard{1, 1}; ///< Without the tag, and with it.
    std::array<double, 2> skill{1, 1};

    std::vector<RunSample> runs(Random& random, std::int64_t firstPerson) const {
        std::normal_distribution<double> normal;
        std::vector<RunSample> played;
        for (int person = 0; person < people; ++person) {
            const double talent = normal(random);
            const double effort = 0.5 * talent + std::sqrt(0.75) * normal(random);
            const double mean =
                kUsualSurvival * std::exp(kSkillSpread * talent) * skill[person % 2] / hazard[person % 2];
            for (auto left = std::lround(std::ceil(std::exp(1.5 + effortSpread * effort))); left > 0;
                 --left) {
                const double death = exponential(random, mean);
                const double end = std::min(exponential(random, 400), kTimeLimitSeconds);
                played.push_back({.duration = std::min(death, end),
                                  .died = death < end,
                                  .kin = firstPerson + person,
                                  .kinship = RunSample::Kinship::Person,
                                  .tagSet = 1U + person % 2});
            }
        }
        return played;
    }

    /// The mean survival of a person picked at random, by integrating over talent.
    double trueMean(double horizon) const {
        constexpr double kStep = 0.1;
        double sum = 0;
        for (int step = -50; step <= 50; ++step) {
            const double talent = step * kStep;
            for (const int tag : {0, 1}) {
                const double mean =
                    kUsualSurvival * std::exp(kSkillSpread * talent) * skill[tag] / hazard[tag];
                sum += std::exp(-talent * talent / 2) * mean * (1 - std::exp(-horizon / mean)) / 2;
            }
        }
        return sum * kStep / std::sqrt(2 * std::numbers::pi);
    }
};

Comparison testOf(Random& random, const std::vector<Population>& arms, const CompareOptions& options = {},
                  bool withTag = false) {
    Selection selection{builtInGames().front()};
    selection.outcomeNames = {"obstacle"};
    if (withTag)
        selection.tags = {{"tag", {"no", "yes"}, {Tag::kNoValue, 0, 1}}};
    for (const Population& arm : arms)
        selection.groups.push_back({{}, arm.runs(random, 1'000'000 * std::ssize(selection.groups))});
    return compare(std::move(selection), options);
}

bool differs(const Contrast& contrast) {
    return contrast.finding == Contrast::Finding::Differs;
}

/// Welch's test on each person's mean duration.
double welchChance(const RunGroup& one, const RunGroup& other) {
    std::array<double, 2> means{};
    std::array<double, 2> variances{};
    double doubt = 0;
    for (const int side : {0, 1}) {
        std::map<std::int64_t, std::pair<double, double>> byPerson;
        for (const RunSample& run : (side == 0 ? one : other).runs) {
            byPerson[run.kin].first += run.duration;
            ++byPerson[run.kin].second;
        }
        const auto count = static_cast<double>(byPerson.size());
        for (const auto& [person, sums] : byPerson)
            means[side] += sums.first / sums.second / count;
        for (const auto& [person, sums] : byPerson)
            variances[side] += std::pow(sums.first / sums.second - means[side], 2) / (count - 1) / count;
        doubt += variances[side] * variances[side] / (count - 1);
    }
    const double variance = variances[0] + variances[1];
    return chanceOfT((means[0] - means[1]) / std::sqrt(variance), variance * variance / doubt);
}

} // namespace

/// How often verdicts on people's runs are wrong, in made-up tests whose truth is known.
class ErrorRatesTest : public QObject {
    Q_OBJECT

private slots:
    void verdictsAndIntervalsKeepTheirRates_data() {
        QTest::addColumn<int>("people");
        QTest::addColumn<double>("effortSpread");
        for (const int people : {8, 15, 40, 200})
            for (const double spread : {1.1, 1.5})
                QTest::addRow("%d people, spread %.1f", people, spread) << people << spread;
    }

    void verdictsAndIntervalsKeepTheirRates() {
        QFETCH(int, people);
        QFETCH(double, effortSpread);
        const Population usual{people, effortSpread};
        const Population harder{people, effortSpread, {1.5, 1.5}};
        Random random(people);
        Rate falseClaims;
        Rate differenceCovers;
        Rate groupCovers;
        for (int trial = 0; trial < trials(people < 100 ? 600 : 150); ++trial) {
            falseClaims.add(differs(testOf(random, {usual, usual}).contrasts[0]));
            const Comparison test = testOf(random, {usual, harder});
            const double truth = usual.trueMean(test.horizon);
            groupCovers.add(test.summaries[0].mean.time->covers(truth));
            differenceCovers.add(
                test.contrasts[0].difference.time->estimate.covers(harder.trueMean(test.horizon) - truth));
        }
        report({{"false claims", falseClaims},
                {"difference covers", differenceCovers},
                {"group covers", groupCovers}});
        QVERIFY(falseClaims.couldBeAtMost(0.055));
        QVERIFY(differenceCovers.couldBeAtLeast(0.94));
        QVERIFY(groupCovers.couldBeAtLeast(people < 40 ? 0.91 : 0.935));
    }

    void itFindsADifferenceAsOftenAsWelchsTest() {
        Random random(1);
        Rate found;
        Rate foundByWelch;
        for (int trial = 0; trial < trials(200); ++trial) {
            const Comparison test = testOf(random, {{}, {.hazard = {1.5, 1.1}}, {}});
            found.add(differs(test.contrasts[0]));
            foundByWelch.add(welchChance(test.groups[0], test.groups[1]) < 0.025);
        }
        report({{"found", found}, {"found by Welch", foundByWelch}});
        QVERIFY(foundByWelch.value() > 0.5 && found.value() >= foundByWelch.value() - 0.03);
    }

    void segmentsOfUnequalSkillAreNoInteraction_data() {
        QTest::addColumn<int>("people");
        for (const int people : {16, 40, 200})
            QTest::addRow("%d people", people) << people;
    }

    void segmentsOfUnequalSkillAreNoInteraction() {
        QFETCH(int, people);
        const Population usual{.people = people, .skill = {0.4, 0.8}};
        const Population harder{.people = people, .hazard = {1.4, 1.4}, .skill = usual.skill};
        Random random(2);
        Rate interactions;
        Rate falseClaims;
        for (int trial = 0; trial < trials(people < 100 ? 400 : 150); ++trial) {
            interactions.add(testOf(random, {usual, harder}, {.splitBy = "tag"}, true).splits[0].matters(0));
            falseClaims.add(std::ranges::any_of(
                testOf(random, {usual, usual}, {.splitBy = "tag"}, true).splits[0].segments,
                [](const Segment& segment) { return differs(segment.contrasts[0]); }));
        }
        report({{"interactions", interactions}, {"false claims in any segment", falseClaims}});
        QVERIFY(interactions.couldBeAtMost(0.06) && falseClaims.couldBeAtMost(0.055));
    }

    void asManyPeopleAsItAsksForSeeTheChangeFourTimesInFive() {
        Random random(3);
        const Comparison pilot =
            testOf(random, {{.people = 4000}, {.people = 4000}}, {.horizon = 120, .change = 0.25});
        const Population usual{.people = static_cast<int>(pilot.sampleSize.value().count)};
        // A fall narrows the spread and a rise widens it, so half the trials have each.
        std::vector<Population> changed;
        for (const double ratio : {0.75, 1.25}) {
            Population& other = changed.emplace_back(usual);
            while (std::abs(other.trueMean(120) / usual.trueMean(120) - ratio) > 1e-3)
                other.skill.fill(other.skill[0] * ratio * usual.trueMean(120) / other.trueMean(120));
        }
        Rate seen;
        for (int trial = 0; trial < trials(400); ++trial)
            seen.add(differs(testOf(random, {usual, changed[trial % 2]}, {.horizon = 120}).contrasts[0]));
        report({{"seen", seen}});
        QVERIFY(seen.couldBeAtLeast(0.79) && seen.couldBeAtMost(0.83));
    }
};

QTEST_APPLESS_MAIN(ErrorRatesTest)
#include "ErrorRatesTest.moc"
