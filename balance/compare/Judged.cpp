#include "balance/compare/Judged.h"

namespace feelbench {

std::string judgedLabel(const Comparison& comparison) {
    if (comparison.metric)
        return comparison.metric->name;
    return comparison.basis == JudgedBy::Score
               ? localised("Mean score")
               : localised("Mean {}", localised(comparison.game->info().duration));
}

bool isJudgedAsShare(const Comparison& comparison) {
    return comparison.metric && comparison.metric->isShare;
}

std::string judgedFigure(const Comparison& comparison, const Estimate& estimate, double value, Sign sign) {
    if (isJudgedAsShare(comparison))
        return percentAsIn(estimate, value, sign);
    return figureAsIn(estimate, value, sign) + (comparison.basis == JudgedBy::Time ? " s" : "");
}

std::string judgedWithInterval(const Comparison& comparison, const Estimate& estimate) {
    return isJudgedAsShare(comparison) ? percentWithInterval(estimate) : withInterval(estimate);
}

Estimate shownGap(const Comparison& comparison, const Statistic::Difference& difference) {
    return scaled(difference.estimate, isJudgedAsShare(comparison) ? 100 : 1);
}

std::string nameOf(const Segment& segment) {
    // Translators: the value of a tag that some runs lack, as in "where platform is not given".
    return segment.value.value_or(localised("not given"));
}

} // namespace feelbench
