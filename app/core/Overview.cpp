#include "app/core/Overview.h"

#include "balance/report/RunCharts.h"
#include "simcore/base/Text.h"
#include "telemetry/Queries.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

void draw(Overview& overview, std::span<const RunGroup> groups, const GameInfo& game,
          std::span<const std::string> outcomeNames) {
    overview.charts = {survivalChart(groups), outcomeChart(groups, game, outcomeNames),
                       placeChart(groups, game)};
    for (const RunGroup& group : groups) {
        chart::Pen& pen = overview.legend.emplace_back(group.pen);
        pen.name = fmt::format("{} ({})", pen.name, counted(std::ssize(group.runs), "run"));
    }
}

} // namespace

Overview emptyOverview(const Game& game) {
    Overview overview;
    draw(overview, {}, game.info(), {});
    return overview;
}

Overview buildOverview(Database& database, const OverviewRequest& request) {
    const GameInfo& game = request.game->info();
    const std::vector<StoredSeries> stored = listSeries(database, game.id);

    Overview overview;
    for (const auto& [id, series, runs] : stored) {
        overview.runsByPreset[series.preset] += runs;
        if (std::ranges::find(overview.players, series.player) == overview.players.end())
            overview.players.push_back(series.player);
        if (series.player == kHumanPlayer) {
            int& best = overview.bestScoreByPreset[series.preset];
            best = std::max(best, bestUneditedScore(database, id));
        }
    }

    std::vector<std::string> outcomeNames;
    for (const Outcome& outcome : game.outcomes())
        outcomeNames.push_back(outcome.name);

    std::vector<RunGroup> groups;
    for (const OverviewRequest::Shown& shown : request.presets) {
        RunGroup present{{shown.preset, shown.colour}, {}};
        RunGroup other{{shown.preset + " with other values", shown.colour, true}, {}};
        for (const auto& [id, series, runs] : stored) {
            if (series.preset != shown.preset || (!request.player.empty() && series.player != request.player))
                continue;
            const auto bot = request.botIdentities.find(series.player);
            const bool isPresent = series.revision == shown.revision &&
                                   series.rulesVersion == game.rulesVersion &&
                                   (bot == request.botIdentities.end() || bot->second == series.playerValues);
            for (const RunSample& run : loadSamples(database, id, outcomeNames))
                (isPresent && !run.edited ? present : other).runs.push_back(run);
        }
        groups.push_back(std::move(present));
        groups.push_back(std::move(other));
    }
    std::erase_if(groups, [](const RunGroup& group) { return group.runs.empty(); });

    draw(overview, groups, game, outcomeNames);
    return overview;
}

} // namespace feelbench
