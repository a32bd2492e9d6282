#pragma once

#include "balance/compare/Comparison.h"

namespace feelbench {

enum class RunChart { Survival, Causes, Places, Hazard, Scores, Speeds, Revisions };

/// In the order in which they are shown.
inline constexpr std::array kRunCharts{RunChart::Survival, RunChart::Causes, RunChart::Places,
                                       RunChart::Hazard,   RunChart::Scores, RunChart::Speeds,
                                       RunChart::Revisions};

/// What the chart of revisions follows.
enum class Metric { MedianSurvival, MeanSurvival, MeanScore };

chart::Chart draw(RunChart which, const Comparison& comparison, Metric metric = Metric::MedianSurvival);

/// The corners of a staircase. Steps much closer than a pixel are merged.
std::vector<chart::Point> staircase(const SurvivalCurve& curve, double SurvivalCurve::Step::*level);

/// The groups that have a pen in the charts, by index.
std::vector<std::size_t> drawnGroups(const Comparison& comparison);

/// Each preset's groups in the chart of revisions, by index, in the order in which they were first played.
std::vector<std::vector<std::size_t>> revisionsByPreset(const Comparison& comparison);

} // namespace feelbench
