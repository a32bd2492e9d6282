#include "app/core/csv/GameLearner.h"

#include <algorithm>

namespace feelbench::csv {
namespace {

/// The ground, unless runs hardly move along one of its axes, as in a game that is seen from the side.
std::optional<MapPlane> planeOf(const std::array<std::optional<Range>, 3>& extents) {
    const auto spreadOf = [&extents](std::size_t axis) {
        return extents.at(axis) ? extents.at(axis)->max - extents.at(axis)->min : -1;
    };
    const double x = spreadOf(0);
    const double y = spreadOf(1);
    const double z = spreadOf(2);
    if (std::ranges::count(std::array{x, y, z}, -1) > 1 || std::max({x, y, z}) == 0)
        return std::nullopt;
    constexpr double kHardly = 0.05;
    if (z <= kHardly * y)
        return MapPlane::XY;
    return x <= kHardly * y ? MapPlane::ZY : MapPlane::XZ;
}

} // namespace

GameLearner::GameLearner(GameList games) {
    for (const GameDescription* game : games)
        if (const AddedGame* added = asAdded(game))
            byGame_[game->info().id] = {.game = added, .endings = game->info().endings};
}

void GameLearner::see(const ImportedRun& run) {
    const auto found = byGame_.find(run.series.game);
    if (found == byGame_.end())
        return;
    Seen& seen = found->second;
    seen.hasRuns = true;
    seen.hasDistanceAndAngle = seen.hasDistanceAndAngle || (run.distance && run.angle);
    seen.hasSpeed = seen.hasSpeed || run.speed;
    for (std::size_t axis = 0; const std::optional<double>& place : {run.x, run.y, run.z}) {
        std::optional<Range>& extent = seen.extents.at(axis++);
        if (place)
            extent = extent ? Range{std::min(extent->min, *place), std::max(extent->max, *place)}
                            : Range{*place, *place};
    }
    const bool isCommon = run.outcome == kTimeLimit.name || run.outcome == kQuit.name;
    if (run.duration && !isCommon && seen.endings.size() < GameFile::kMaxEndings &&
        std::ranges::count(seen.endings, run.outcome, &Outcome::name) == 0)
        seen.endings.push_back({run.outcome, run.outcome, run.died});
}

std::vector<GameFile> GameLearner::learnt() const {
    std::vector<GameFile> games;
    for (const auto& [id, seen] : byGame_) {
        if (!seen.hasRuns)
            continue;
        GameFile& game = games.emplace_back(seen.game->file());
        game.endings = seen.endings;
        game.hasSpeed = game.hasSpeed || seen.hasSpeed;
        game.mapPlane = game.mapPlane ? game.mapPlane : planeOf(seen.extents);
        if (!game.mapPlane && seen.hasDistanceAndAngle)
            game.mapPlane = MapPlane::DistanceAndAngle;
    }
    return games;
}

} // namespace feelbench::csv
