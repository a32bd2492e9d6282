#pragma once

#include "app/core/tune/Tune.h"

namespace feelbench {

/// What the tuner is doing, or what came of it, in a sentence or two.
std::string describeState(const TuneState& state);

/// "44.2 s (42.9 s to 45.8 s)", or "over 300 s" for a median that the runs were too short to reach.
std::string describeEstimate(const Metric& metric, const Estimate& estimate);

/// "met", "unsure" or "missed", in English.
std::string_view nameOf(tune::Goal::Verdict verdict);

} // namespace feelbench
