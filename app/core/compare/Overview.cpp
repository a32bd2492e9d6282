#include "app/core/compare/Overview.h"

#include "simcore/base/Text.h"

namespace feelbench {
namespace {

Overview overviewOf(Comparison compared, RevisionFigure figure) {
    Overview overview;
    overview.comparison = std::make_shared<const Comparison>(std::move(compared));
    const Comparison& comparison = *overview.comparison;
    overview.charts = drawAll(comparison, figure);
    for (const std::size_t index : drawnGroups(comparison)) {
        const RunGroup& group = comparison.groups[index];
        chart::Pen& pen = overview.legend.emplace_back(group.pen);
        pen.name = localised("{} ({})", pen.name, counted(std::ssize(group.runs), "run"));
    }
    overview.sections = sectionsOf(comparison);
    return overview;
}

} // namespace

std::map<std::string, std::int64_t> Overview::runsByPreset() const {
    std::map<std::string, std::int64_t> counts;
    for (const StoredSeries& one : stored)
        counts[one.series.preset] += one.runs;
    return counts;
}

Overview emptyOverview(const GameDescription& game) {
    return overviewOf(compare({&game}), RevisionFigure::MedianSurvival);
}

Overview buildOverview(Database& database, const RunQuery& query, const CompareOptions& options,
                       RevisionFigure figure) {
    std::vector<StoredSeries> stored = listSeries(database, query.game->info().id);
    Overview overview;
    try {
        overview = overviewOf(compare(selectRuns(database, stored, query), options), figure);
    } catch (const TagError& error) {
        overview = emptyOverview(*query.game);
        overview.problem = error.what();
    }
    for (const BestScore& best : listBestScores(database))
        if (best.game == query.game->info().id)
            overview.bestScoreByPreset.try_emplace(best.preset, best.score);
    overview.stored = std::move(stored);
    return overview;
}

} // namespace feelbench
