#pragma once

#include "app/core/csv/RowParser.h"
#include "presets/games/AddedGame.h"

namespace feelbench::csv {

/// Learns from the runs of added games how they end, and in which plane they are played.
class GameLearner {
public:
    explicit GameLearner(GameList games);

    void see(const ImportedRun& run);
    /// The descriptions of those that it has seen runs of, with what they lacked.
    std::vector<GameFile> learnt() const;

private:
    struct Seen {
        const AddedGame* game = nullptr;
        bool hasRuns = false;
        std::vector<Outcome> endings{};
        std::array<std::optional<Range>, 3> extents{}; ///< Of x, y and z.
        bool hasDistanceAndAngle = false;
        bool hasSpeed = false;
    };

    std::map<std::string, Seen> byGame_;
};

} // namespace feelbench::csv
