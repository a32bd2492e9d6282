// The tuner against Optuna's TPE. docs/performance.md states the protocol.
#include "app/core/TuneWording.h"
#include "app/core/Workspace.h"
#include "tests/bench/Bench.h"

#include <QProcess>

#include <fmt/format.h>

#include <cmath>
#include <ctime>

namespace feelbench::bench {
namespace {

constexpr int kRepeats = 3;
constexpr int kJobs = 2;
constexpr double kNear = 0.05;
constexpr Seed kSeedsPerRepeat = 1'000'000;
constexpr Seed kJudgeSeed = 200'000'000;
constexpr std::int64_t kJudgeRuns = 3000;

struct Task {
    std::vector<std::string> ranges;
    std::vector<std::string> metrics;
    std::vector<std::string> solution; ///< The targets are its figures, so they can be reached.
};

struct Figures {
    std::vector<Estimate> estimates;
    std::int64_t runs = 0;
};

Figures play(const TuneRequest& request, const Values& values, Seed firstSeed, std::int64_t runs) {
    Preset preset = request.preset;
    preset.values = values;
    std::map<std::string, BatchSummary> batches;
    Figures figures;
    for (const auto& [requirement, bot] : request.targets) {
        if (!batches.contains(bot.name)) {
            batches[bot.name] =
                simulate({.preset = preset, .runs = runs, .firstSeed = firstSeed, .jobs = kJobs, .bot = bot});
            figures.runs += runs;
        }
        figures.estimates.push_back(requirement.measure.of(batches[bot.name]));
    }
    return figures;
}

TuneRequest requestFor(const Task& task) {
    std::vector<std::string> warnings;
    const Preset brutal = resolvePreset("Brutal", {}, builtInGames(), warnings);
    TuneRequest request{brutal, parseRanges(task.ranges, brutal.values.schema()), {}};
    request.jobs = kJobs;
    for (const std::string& metric : task.metrics) {
        const Requirement requirement = Requirement::parse(metric + "=1", brutal.game->info());
        request.targets.push_back({requirement, resolveBot(requirement.player, {}, warnings)});
    }
    const Figures solved = play(request, brutal.values.with(task.solution), kJudgeSeed, kJudgeRuns);
    for (std::size_t index = 0; index < request.targets.size(); ++index)
        request.targets[index].requirement.value = solved.estimates[index].value;
    return request;
}

/// The worst relative miss, on seeds that no search sees. It is rough for values that are clearly not near.
double judgedMiss(const TuneRequest& request, const Values& values) {
    double worst = 0;
    for (const std::int64_t runs : {kJudgeRuns / 40, kJudgeRuns / 8, kJudgeRuns}) {
        const Figures figures = play(request, values, kJudgeSeed, runs);
        bool isFar = false;
        worst = 0;
        for (std::size_t index = 0; index < request.targets.size(); ++index) {
            const double target = request.targets[index].requirement.value;
            const double miss = std::abs(figures.estimates[index].value / target - 1);
            worst = std::max(worst, miss);
            isFar = isFar || miss > kNear + 2.5 * figures.estimates[index].standardError / target;
        }
        if (isFar)
            break;
    }
    return worst;
}

/// The runs after which TPE's best trial is first near, or unlimited if `budget` is not enough.
double runsOfTpe(const TuneRequest& request, std::int64_t runsPerTrial, double budget) {
    QStringList arguments{FEELBENCH_SOURCE_DIR "/tests/bench/tpe.py", QString::number(request.firstSeed)};
    for (const Variation& variation : request.variations) {
        const char* scale = variation.logarithmic ? "log" : "linear";
        arguments << QString::fromStdString(
            fmt::format("{}:{}:{}", variation.range.min, variation.range.max,
                        variation.param->type == ParamType::Int ? "int" : scale));
    }
    QProcess optuna;
    optuna.start("/usr/bin/python3", arguments); // Debian's, which has Debian's Optuna.

    double spent = 0;
    double leastLoss = kUnlimited;
    bool isNear = false;
    while (!isNear && spent < budget) {
        while (!optuna.canReadLine())
            if (!optuna.waitForReadyRead(-1))
                throw std::runtime_error("Optuna failed: " + optuna.readAllStandardError().toStdString());
        const QByteArrayList words = optuna.readLine().trimmed().split(' ');
        Values values = request.preset.values;
        for (qsizetype axis = 0; axis < words.size(); ++axis)
            values.set(request.variations[axis].index, words[axis].toDouble());

        const Figures figures = play(request, values, request.firstSeed, runsPerTrial);
        spent += static_cast<double>(figures.runs);
        double loss = 0;
        for (std::size_t index = 0; index < request.targets.size(); ++index) {
            const double ratio = figures.estimates[index].value / request.targets[index].requirement.value;
            loss += std::pow(std::log(std::max(ratio, 1e-3)), 2);
        }
        optuna.write(fmt::format("{}\n", loss).c_str());
        isNear = loss < leastLoss && judgedMiss(request, values) <= kNear;
        leastLoss = std::min(leastLoss, loss);
    }
    optuna.closeWriteChannel();
    optuna.waitForFinished();
    return isNear ? spent : kUnlimited;
}

struct Ours {
    double runsToNear = kUnlimited; ///< By the same rule as TPE's.
    double searchRuns = 0;          ///< Until it stops by itself.
    double miss = 0;
    double seconds = 0;
    double coreSeconds = 0;
};

/// Stops before the confirmation, unless that is to be printed.
Ours runOurs(const TuneRequest& request, bool confirms) {
    std::vector<TuneState> answers;
    std::stop_source stop;
    const std::clock_t start = std::clock();
    Ours ours;
    const auto follow = [&](const TuneState& state) {
        if (state.phase == TuneState::Phase::Searching) {
            ours.coreSeconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
            if (answers.empty() || answers.back().values != state.values)
                answers.push_back(state);
        } else if (!confirms) {
            stop.request_stop();
        }
    };
    const TuneState result = autoTune(request, follow, stop.get_token());
    ours.searchRuns = static_cast<double>(result.searchRuns);
    ours.seconds = result.searchSeconds;
    ours.miss = judgedMiss(request, result.values);
    const auto near = std::ranges::find_if(
        answers, [&](const TuneState& answer) { return judgedMiss(request, answer.values) <= kNear; });
    if (near != answers.end())
        ours.runsToNear = static_cast<double>(near->searchRuns);

    for (std::size_t index = 0; index < request.targets.size() && confirms; ++index) {
        const Requirement& target = request.targets[index].requirement;
        fmt::print("    {} is {} on {} unseen seeds\n", target.text(),
                   describeEstimate(target.measure, result.estimates[index]), result.runsEach);
    }
    return ours;
}

void compareOn(const Task& task) {
    TuneRequest request = requestFor(task);
    const bool isTimed = task.ranges.size() == 3;
    fmt::print("  {} to vary\n", task.ranges.size());

    std::vector<Ours> repeats;
    for (int repeat = 0; repeat < kRepeats; ++repeat) {
        request.firstSeed = 1 + repeat * kSeedsPerRepeat;
        repeats.push_back(runOurs(request, isTimed && repeat == 0));
    }
    const auto ours = [&](double Ours::*field, double share) {
        std::vector<double> values(repeats.size());
        std::ranges::transform(repeats, values.begin(), [&](const Ours& one) { return one.*field; });
        return percentile(values, share);
    };
    report("  ours: worst miss of its last answer", 100 * ours(&Ours::miss, 1), "%", {Target::Under, 5});
    report("  ours: median runs until first within 5%", ours(&Ours::runsToNear, 0.5), "runs");
    report("  ours: median runs until it stops", ours(&Ours::searchRuns, 0.5), "runs");
    if (isTimed) {
        report("  ours: slowest search", ours(&Ours::seconds, 1), "s", {Target::Under, 30});
        report("  ours: its processor time", ours(&Ours::coreSeconds, 1), "core s");
    }

    const double budget = 2 * ours(&Ours::searchRuns, 0.5);
    double tpe = kUnlimited;
    for (const std::int64_t runsPerTrial : {100, 400}) {
        std::vector<double> runs;
        // Once most repeats have run out, the rest cannot move the median.
        for (int repeat = 0; repeat < kRepeats && std::ranges::count(runs, kUnlimited) <= kRepeats / 2;
             ++repeat) {
            request.firstSeed = 1 + repeat * kSeedsPerRepeat;
            runs.push_back(runsOfTpe(request, runsPerTrial, budget));
        }
        fmt::print("    TPE at {} seeds a trial: {} (inf is more than {})\n", runsPerTrial,
                   fmt::join(runs, ", "), budget);
        tpe = std::min(tpe, percentile(runs, 0.5));
    }
    report(std::isinf(tpe) ? "  TPE's runs over ours, more than" : "  TPE's runs over ours",
           std::min(tpe, budget) / ours(&Ours::runsToNear, 0.5), "times", {Target::AtLeast, 2});
}

} // namespace

/// The targets are means. Runs this short end at a few rows of obstacles, so their median jumps from row to
/// row.
void tuning() {
    compareOn({{"movement.speed=15:50"}, {"casual.meanSurvival"}, {"movement.speed=40"}});
    compareOn({{"movement.speed=15:50", "obstacle.width=1.5:6", "world.safeDistance=20:150"},
               {"novice.meanSurvival", "casual.meanSurvival"},
               {"movement.speed=38", "obstacle.width=4.5", "world.safeDistance=120"}});
    compareOn({{"movement.speed=15:50", "obstacle.width=1.5:6", "world.gateChance=2:12", "world.slots=2:8",
                "movement.rotateSpeed=30:100", "world.startObstacleChance=1.5:6"},
               {"novice.meanSurvival", "casual.meanSurvival", "casual.meanScore"},
               {"movement.speed=36", "obstacle.width=4", "world.gateChance=2.5", "world.slots=5",
                "movement.rotateSpeed=45", "world.startObstacleChance=3"}});
}

} // namespace feelbench::bench
