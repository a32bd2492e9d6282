#pragma once

#include "app/core/compare/RunQuery.h"
#include "balance/compare/Sections.h"
#include "balance/report/RunCharts.h"

namespace feelbench {

/// What the window shows of the recorded runs.
struct Overview {
    std::shared_ptr<const Comparison> comparison;
    std::vector<chart::Chart> charts; ///< In the order of chartsFor.
    std::vector<chart::Pen> legend;
    std::vector<Section> sections;
    std::string problem;                          ///< Why the runs could not be compared as was asked.
    std::vector<StoredSeries> stored;             ///< All of the game's, whatever the query.
    std::map<std::string, int> bestScoreByPreset; ///< Of people's unedited runs.

    std::map<std::string, std::int64_t> runsByPreset() const;
};

Overview buildOverview(Database& database, const RunQuery& query, const CompareOptions& options,
                       RevisionFigure figure);

/// For a workspace without runs.
Overview emptyOverview(const GameDescription& game);

} // namespace feelbench
