#pragma once

#include "balance/report/Chart.h"
#include "simcore/run/Game.h"
#include "simcore/run/RunSample.h"

namespace feelbench {

/// Runs that are drawn as one.
struct RunGroup {
    chart::Pen pen;
    std::vector<RunSample> runs;
};

/// The share of runs still going, by Kaplan–Meier, with its 95% band.
chart::Chart survivalChart(std::span<const RunGroup> groups);

/// Each outcome's share of the runs. `outcomeNames` are those that the samples index.
chart::Chart outcomeChart(std::span<const RunGroup> groups, const GameInfo& game,
                          std::span<const std::string> outcomeNames);

/// Where the runs that died did so.
chart::Chart placeChart(std::span<const RunGroup> groups, const GameInfo& game);

} // namespace feelbench
