#pragma once

#include "balance/report/Chart.h"
#include "simcore/run/Game.h"

#include <map>

namespace feelbench {

class Database;

struct OverviewRequest {
    struct Shown {
        std::string preset;
        std::string revision; ///< Of its values as they are now.
        Colour colour;

        bool operator==(const Shown&) const = default;
    };

    const Game* game = nullptr;
    std::vector<Shown> presets;
    std::string player;                               ///< Empty pools them all.
    std::map<std::string, std::string> botIdentities; ///< By name, as the bots are now.

    bool operator==(const OverviewRequest&) const = default;
};

/// What the window shows of the recorded runs.
struct Overview {
    std::vector<chart::Chart> charts;
    std::vector<chart::Pen> legend;
    std::vector<std::string> players; ///< All who have played this game.
    std::map<std::string, std::int64_t> runsByPreset;
    std::map<std::string, int> bestScoreByPreset; ///< Of people's unedited runs.
};

/// Each preset is one group of the runs played with its present values, and a second, faint one of
/// the runs that were edited on the way or played with other values. So every run shows somewhere, and
/// none is passed off as a result of values that it was not played with.
Overview buildOverview(Database& database, const OverviewRequest& request);

/// For a workspace without runs.
Overview emptyOverview(const Game& game);

} // namespace feelbench
