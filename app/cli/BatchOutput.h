#pragma once

#include "app/cli/Output.h"
#include "app/core/Simulate.h"

/// What is printed about a batch, or about one cell of a sweep.
namespace feelbench::cli {

Json jsonOf(const BatchRequest& request, const BatchSummary& summary, double wallSeconds);
Table tableOf(const BatchRequest& request, const BatchSummary& summary, double wallSeconds);

/// "40 of 50, shard 0/2".
std::string describeRuns(const BatchRequest& request, const BatchSummary& summary);

} // namespace feelbench::cli
