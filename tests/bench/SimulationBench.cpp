#include "app/core/Simulate.h"
#include "tests/bench/Bench.h"
#include "tests/support/Tunnel.h"
#include "tests/textbook/TextbookPort.h"

namespace feelbench::bench {
namespace {

constexpr int kRounds = 5;

/// Times real time. `play` returns the seconds that it simulated.
template <class Play>
double speedOf(Play play) {
    const Stopwatch watch;
    const double simulated = play();
    return simulated / watch.seconds();
}

} // namespace

void simulation() {
    const Preset classic{&tunnel::game(), "Classic", test::tunnelValues()};
    std::vector<double> textbook;
    std::vector<double> ours;
    std::vector<double> ratios;
    // Taking turns lets a busy moment on the machine slow both alike.
    for (int round = 0; round < kRounds; ++round) {
        textbook.push_back(speedOf([&] { return test::playTextbook(classic.values, 1, 40, 300); }));
        ours.push_back(
            speedOf([&] { return simulate({.preset = classic, .runs = 2000}).simulatedSeconds(); }));
        ratios.push_back(ours.back() / textbook.back());
    }
    report("textbook Bullet port, idle on Classic, one core", percentile(textbook, 0.5), "× real time");
    report("Feelbench, the same", percentile(ours, 0.5), "× real time");
    report("ratio", percentile(ratios, 0.5), "×", {Target::AtLeast, 10});
}

} // namespace feelbench::bench
