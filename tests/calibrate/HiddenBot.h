#pragma once

#include "app/core/batch/Simulate.h"
#include "app/core/csv/ImportRuns.h"
#include "tests/support/Scratch.h"

#include <thread>

namespace feelbench::test {

/// A bot whose settings calibration is never told: its runs arrive through a CSV file, as a playtest's do.
struct HiddenBot {
    static constexpr Seed kFirstSeed = 1'000'000; ///< Far from those of a fit.

    Values values;

    explicit HiddenBot(const std::vector<std::string>& changes)
        : values(Values(playerSchema()).with(changes)) {}

    static BatchSummary play(const Values& player, const Preset& preset, std::int64_t runs, Seed firstSeed,
                             double maxSeconds = BatchRequest::kUsualSeconds) {
        return simulate({.preset = preset,
                         .runs = runs,
                         .firstSeed = firstSeed,
                         .maxSeconds = maxSeconds,
                         .jobs = static_cast<int>(std::thread::hardware_concurrency()),
                         .bot = {"bot", player}});
    }

    void importInto(const std::filesystem::path& database, std::span<const Preset> presets,
                    std::int64_t runsEach, double maxSeconds = BatchRequest::kUsualSeconds) const {
        std::string csv = "preset,player,duration,outcome,score\n";
        Seed seed = kFirstSeed;
        for (const Preset& preset : presets) {
            const BatchSummary batch = play(values, preset, runsEach, seed += runsEach, maxSeconds);
            for (const BatchSummary::Played& run : batch.played())
                csv += fmt::format("{},hidden bot,{:.2f},{},{}\n", preset.name, toSeconds(run.duration),
                                   *run.outcome, run.score);
        }
        const std::filesystem::path file = database.string() + ".csv";
        writeBytes(file, csv);
        csv::importRuns(database, file, {});
    }

    /// The fitted player's median survival over this bot's, less 1.
    double errorOf(const Values& fitted, const Preset& preset, std::int64_t runs) const {
        const auto median = [&](const Values& player) {
            return play(player, preset, runs, 2 * kFirstSeed).medianSurvival().value();
        };
        return median(fitted) / median(values) - 1;
    }
};

} // namespace feelbench::test
