#include "app/core/workspace/RecordedGames.h"

#include "presets/PresetLibrary.h"
#include "presets/games/AddedGame.h"
#include "simcore/files/Unicode.h"
#include "telemetry/Database.h"
#include "telemetry/Queries.h"

#include <algorithm>

namespace feelbench {

std::vector<const GameDescription*> gamesWithRunsOf(std::span<const std::string> presets, Database& database,
                                                    GameList games) {
    std::vector<const GameDescription*> found;
    for (const GameDescription* game : games) {
        const std::vector<StoredSeries> stored = listSeries(database, game->info().id);
        const auto hasRuns = [&stored](std::string_view name) {
            return std::ranges::any_of(stored, [name](const StoredSeries& one) {
                const std::string known = folded(one.series.preset);
                return known == folded(name) || known == folded(name.substr(0, name.rfind('@')));
            });
        };
        if (!stored.empty() && std::ranges::all_of(presets, hasRuns))
            found.push_back(game);
    }
    return found;
}

std::map<std::string, const GameDescription*> gamesByPreset(const std::filesystem::path& database,
                                                            const Workspace& workspace) {
    const GameList games = workspace.games;
    std::map<std::string, const GameDescription*> found;
    const PresetLibrary library(workspace.presets(), gamePresets(games));
    for (const PresetLibrary::Entry& entry : library.entries())
        if (entry.isShipped() || asAdded(entry.preset.game))
            found.emplace(folded(entry.preset.name), entry.preset.game);
    if (std::error_code ignored; !std::filesystem::is_regular_file(database, ignored))
        return found;
    Database recorded(database, Database::Access::Read);
    for (const GameDescription* game : games)
        for (const StoredSeries& stored : listSeries(recorded, game->info().id))
            found.emplace(folded(stored.series.preset), game);
    return found;
}

} // namespace feelbench
