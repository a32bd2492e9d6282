#include "simcore/players/Hands.h"
#include "tests/support/Near.h"

using namespace feelbench;

namespace {

constexpr int kTrials = 20000;
constexpr double kTick = 0.001;

class Moments {
public:
    void add(double value) {
        ++count_;
        sum_ += value;
        squares_ += value * value;
    }

    double mean() const { return sum_ / count_; }
    double deviation() const { return std::sqrt(squares_ / count_ - mean() * mean()); }

private:
    double count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

/// Watches the hands from time 0, and gives when the key went down and for how long.
std::pair<double, double> observePress(Hands& hands) {
    int tick = 0;
    while (hands.at(tick * kTick) == Input())
        ++tick;
    const int down = tick;
    while (hands.at(tick * kTick) != Input())
        ++tick;
    return {down * kTick, (tick - down) * kTick};
}

const Input kLeft = Input().set(Button::Left, true);

} // namespace

/// Each limit must be what its parameter says it is.
class HumanLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void reactionAndPressLengthHaveTheDeclaredMeanAndSpread() {
        const HumanLimits limits;
        Attention attention(limits, Draw(1));
        Moments delays;
        Moments lengths;
        for (int trial = 0; trial < kTrials; ++trial) {
            Hands hands(limits);
            hands.press(kLeft, 0.5f, 0, attention.look(0));
            const auto [delay, length] = observePress(hands);
            delays.add(delay);
            lengths.add(length);
        }
        VERIFY_NEAR(delays.mean(), limits.reactionTime, 0.003);
        VERIFY_NEAR(delays.deviation(), limits.reactionTime * limits.reactionSpread, 0.003);
        VERIFY_NEAR(lengths.mean(), 0.5, 0.003);
        VERIFY_NEAR(lengths.deviation(), limits.timingError, 0.002);
    }

    void noTapIsShorterThanTheShortestPress() {
        const HumanLimits limits;
        Attention attention(limits, Draw(2));
        for (int trial = 0; trial < 1000; ++trial) {
            Hands hands(limits);
            hands.press(kLeft, 0.01f, 0, attention.look(0));
            QVERIFY(observePress(hands).second >= limits.shortestPress - kTick);
        }
    }

    /// A minute of attention holds `lapseRate` lapses, and so takes that many lapse lengths longer.
    void looksComeAtTheCorrectionIntervalExceptInLapses() {
        for (const float lapseRate : {0.0f, 20.0f}) {
            const HumanLimits limits{.lapseRate = lapseRate};
            Attention attention(limits, Draw(3));
            double now = 0;
            for (int looks = 0; looks < kTrials; now += kTick) {
                if (attention.isDue(now)) {
                    attention.look(now);
                    ++looks;
                }
            }
            VERIFY_NEAR(now / kTrials, limits.correctionInterval * (1 + lapseRate / 60 * limits.lapseLength),
                        0.006);
        }
    }
};

QTEST_APPLESS_MAIN(HumanLimitsTest)
#include "HumanLimitsTest.moc"
