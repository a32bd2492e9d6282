#pragma once

#include "balance/compare/Comparison.h"

namespace feelbench {

enum class RunChart {
    Survival,
    Causes,
    Places,
    Hazard,
    Scores,
    Speeds,
    Revisions,
    Counts,
    Means,
    Segments,
    Attempts,
    Returns
};

/// Those that suit the game and its runs, the most telling first.
std::vector<RunChart> chartsFor(const Comparison& comparison);

/// What the chart of revisions follows.
enum class RevisionFigure { MedianSurvival, MeanSurvival, MeanScore };

/// The one that matters most in the game.
RevisionFigure leadingFigure(const GameInfo& game);

chart::Chart draw(RunChart which, const Comparison& comparison,
                  RevisionFigure figure = RevisionFigure::MedianSurvival);

/// Those of `chartsFor`, in its order.
std::vector<chart::Chart> drawAll(const Comparison& comparison, RevisionFigure figure);

/// The groups that have a pen in the charts, by index.
std::vector<std::size_t> drawnGroups(const Comparison& comparison);

/// Each preset's groups in the chart of revisions, by index, in the order in which they were first played.
std::vector<std::vector<std::size_t>> revisionsByPreset(const Comparison& comparison);

} // namespace feelbench
