#pragma once

#include "simcore/run/Run.h"

namespace feelbench {

inline constexpr std::string_view kHumanPlayer = "human";

/// What a set of runs has in common if they differ only in their seed.
struct Series {
    std::string game;
    int rulesVersion = 0;
    std::string preset;
    std::string revision;
    std::string player;
    std::string playerValues;
    double timeLimit = 0; ///< Seconds, or 0 for none.

    static Series of(const RunSetup& setup, std::string preset, std::string player,
                     std::string playerValues = {}) {
        const GameInfo& info = setup.game().info();
        return {info.id,
                info.rulesVersion,
                std::move(preset),
                setup.values().revision(),
                std::move(player),
                std::move(playerValues),
                toSeconds(setup.timeLimit().value_or(GameTime::zero()))};
    }

    bool operator==(const Series&) const = default;
};

/// A finished run, ready to be stored.
struct PlayedRun {
    std::shared_ptr<const Series> series;
    RunRecord record;
    std::chrono::system_clock::time_point startedAt;
    std::string uuid{}; ///< Only for a person's run.
    std::string person{};
};

} // namespace feelbench
