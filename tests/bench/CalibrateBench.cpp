#include "app/core/calibrate/Calibrate.h"
#include "app/core/workspace/Workspace.h"
#include "tests/bench/Bench.h"
#include "tests/calibrate/HiddenBot.h"

#include <ctime>

namespace feelbench::bench {

/// Bots that no setting of the dials can be, fitted on two presets and judged on a third.
void calibrating() {
    const std::vector<std::pair<const char*, std::vector<std::string>>> hiddenBots{
        {"slow but precise", {"reaction.time=0.42", "keys.timingError=0.03", "risk.greed=0.2"}},
        {"quick but distracted", {"reaction.time=0.22", "lapse.rate=8", "risk.greed=0.6"}},
        {"blurry and careful", {"sight.positionError=0.2", "sight.lookAhead=2.6", "risk.caution=0.6"}},
    };
    const test::Scratch scratch;
    std::vector<std::string> warnings;
    const auto shipped = [&](const char* name) { return resolvePreset(name, {scratch.path()}, warnings); };
    const std::vector<Preset> seen{shipped("Relaxed"), shipped("Brutal")};
    const Preset unseen = shipped("Arcade");

    for (const auto& [name, changes] : hiddenBots) {
        const test::HiddenBot hidden(changes);
        const std::filesystem::path database = scratch / name;
        hidden.importInto(database, seen, 400);

        const Stopwatch watch;
        const std::clock_t before = std::clock();
        const int jobs = static_cast<int>(std::thread::hardware_concurrency());
        const Calibration result = calibratePlayer({database, unseen, seen, {}, {.jobs = jobs}}).value();
        report(fmt::format("{}: fitting 800 runs", name), watch.seconds(), "s", {Target::Under, 45});
        report("  processor time", static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, "s");
        report("  skill", result.fit.dials.skill, "");
        report("  haste", result.fit.dials.haste, "");
        report("  greed", result.fit.dials.player().get("risk.greed"), "");
        report("  miss of the median on the third preset",
               100 * std::abs(hidden.errorOf(result.fit.dials.player(), unseen, 1500)), "%",
               {Target::Under, 15});
    }
}

} // namespace feelbench::bench
