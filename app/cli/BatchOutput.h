#pragma once

#include "app/cli/Output.h"
#include "app/core/batch/Simulate.h"

/// What is printed about a batch, or about one cell of a sweep.
namespace feelbench::cli {

Json jsonOfBatch(const BatchRequest& request, const BatchSummary& summary, double wallSeconds);
Table tableOfBatch(const BatchRequest& request, const BatchSummary& summary, double wallSeconds);

/// If the game has a tally, adds its counts under its name, and their test as "evenness".
void addTally(Json& json, const GameInfo& game, const TallyTotals& totals);

/// "40 of 50, shard 0/2".
std::string describeRuns(const BatchRequest& request, const BatchSummary& summary);

/// Says how far it got, and whether that is kept.
void warnOfInterruption(const BatchRequest& request, std::int64_t done, std::int64_t total);

} // namespace feelbench::cli
