#include "app/core/batch/Simulate.h"
#include "app/core/workspace/Workspace.h"
#include "tests/bench/Bench.h"
#include "tests/support/Scratch.h"
#include "tests/support/Tunnel.h"
#include "tests/textbook/TextbookPort.h"

#include <fmt/format.h>
#include <sched.h>

namespace feelbench::bench {
namespace {

constexpr int kRounds = 5;

/// Keeps this thread, and those that it starts, on one core: otherwise recording would get a second for free.
class OneCore {
public:
    OneCore() {
        cpu_set_t one{};
        CPU_SET(sched_getcpu(), &one);
        if (sched_getaffinity(0, sizeof before_, &before_) != 0 ||
            sched_setaffinity(0, sizeof one, &one) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot keep to one core");
    }
    ~OneCore() { sched_setaffinity(0, sizeof before_, &before_); }

    OneCore(const OneCore&) = delete;
    OneCore& operator=(const OneCore&) = delete;

private:
    cpu_set_t before_{};
};

/// Times real time. `play` returns the seconds that it simulated.
template <class Play>
double speedOf(Play play) {
    const Stopwatch watch;
    const double simulated = play();
    return simulated / watch.seconds();
}

double speedOfRecordedBatch(int jobs) {
    const test::Scratch scratch;
    std::vector<std::string> warnings;
    const BatchRequest request{.preset = {&tunnel::game(), "Classic", test::tunnelValues()},
                               .runs = 500,
                               .jobs = jobs,
                               .database = scratch / "runs.sqlite",
                               .bot = resolveBot("casual", {scratch.path()}, warnings)};
    return speedOf([&] { return simulate(request).simulatedSeconds(); });
}

struct Contender {
    std::string_view name;
    std::function<double()> speed;
};

void compare(const Contender& baseline, const Contender& other, double leastRatio) {
    std::vector<double> baselines;
    std::vector<double> others;
    std::vector<double> ratios;
    // Taking turns lets a busy moment on the machine slow both alike.
    for (int round = 0; round < kRounds; ++round) {
        baselines.push_back(baseline.speed());
        others.push_back(other.speed());
        ratios.push_back(others.back() / baselines.back());
    }
    report(baseline.name, percentile(baselines, 0.5), "× real time");
    report(other.name, percentile(others, 0.5), "× real time");
    report("ratio", percentile(ratios, 0.5), "×", {Target::AtLeast, leastRatio});
}

} // namespace

void simulation() {
    const OneCore pinned;
    const auto textbook = [] { return test::playTextbook(test::tunnelValues(), 1, 40, 300); };
    compare({"textbook Bullet port, idle on Classic, one core", [&] { return speedOf(textbook); }},
            {"casual bot on Classic, every run recorded, one core", [] { return speedOfRecordedBatch(1); }},
            15);
}

void games() {
    const std::map<std::string, double> targets{{"stack", 100'000}, {"dice", 5000}, {"arena", 500}};
    for (const GameDescription* game : builtInGames()) {
        const OneCore pinned;
        BatchRequest request{
            .preset = shippedPresets({&game, 1}).front(), .runs = 4, .bot = humanLikeBots()[1]};
        const auto speed = [&] { return speedOf([&] { return simulate(request).simulatedSeconds(); }); };
        for (Stopwatch watch; speed() > 0 && watch.seconds() < 0.3; watch = {})
            request.runs *= 2;
        std::vector<double> speeds(kRounds);
        std::ranges::generate(speeds, speed);
        const auto target = targets.find(game->info().id);
        report(fmt::format("casual bot on {}, not recorded, one core", request.preset.name),
               percentile(speeds, 0.5), "× real time",
               target == targets.end() ? Target() : Target{Target::AtLeast, target->second});
    }
    framesOfGames();
}

void threads() {
    compare({"casual bot on Classic, every run recorded, one job", [] { return speedOfRecordedBatch(1); }},
            {"the same, two jobs", [] { return speedOfRecordedBatch(2); }}, 1.8);
}

} // namespace feelbench::bench
