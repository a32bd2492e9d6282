#pragma once

#include "balance/stats/Estimate.h"
#include "balance/stats/Survival.h"

#include <string>

/// Estimates as text, to as many digits as their intervals justify.
namespace feelbench {

enum class Sign { IfNegative, Always };

/// `value` with enough decimals to tell the ends of that estimate's interval apart, and no more.
std::string figureAsIn(const Estimate& estimate, double value, Sign sign = Sign::IfNegative);

/// "44 (41 to 47)", or the figure alone if it has no error.
std::string withInterval(const Estimate& estimate, Sign sign = Sign::IfNegative);

/// The same for a share: "44% (41% to 47%)".
std::string percentWithInterval(const Estimate& share, Sign sign = Sign::IfNegative);

/// A share alone, with the decimals that its interval justifies: "44%".
std::string percentAsIn(const Estimate& share, double value, Sign sign = Sign::IfNegative);

/// "44.2 (41.0 to ?)", or "over 300" if it was not reached.
std::string medianWithInterval(const SurvivalCurve& curve);

} // namespace feelbench
