#pragma once

#include "balance/compare/Comparison.h"
#include "balance/compare/Figures.h"

/// The figure that a comparison's verdicts rest on, as text.
namespace feelbench {

/// "Mean survival", "Mean score", or the metric's name.
std::string judgedLabel(const Comparison& comparison);

bool isJudgedAsShare(const Comparison& comparison);

/// A value of that figure or of a difference in it, with its unit and the digits that `estimate` justifies.
std::string judgedFigure(const Comparison& comparison, const Estimate& estimate, double value,
                         Sign sign = Sign::IfNegative);

/// "44 (41 to 47)", or "44% (41% to 47%)".
std::string judgedWithInterval(const Comparison& comparison, const Estimate& estimate);

/// A difference between shares is in percentage points.
Estimate shownGap(const Comparison& comparison, const Statistic::Difference& difference);

/// "phone", or "not given".
std::string nameOf(const Segment& segment);

} // namespace feelbench
