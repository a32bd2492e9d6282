#include "balance/BatchSummary.h"

#include "simcore/base/Hash.h"

namespace feelbench {

void BatchSummary::add(Seed seed, const RunResult& result) {
    lifetimes_.push_back({toSeconds(result.duration), result.died});
    simulated_ += result.duration;
    totalScore_ += result.score;
    ++outcomes_[result.outcome];
    fingerprint_ += hashValue(seed, result.fingerprint);
}

std::optional<double> BatchSummary::medianSurvival() const {
    return kaplanMeier(lifetimes_).median();
}

std::optional<double> BatchSummary::meanScore() const {
    if (runs() == 0)
        return std::nullopt;
    return static_cast<double>(totalScore_) / static_cast<double>(runs());
}

std::int64_t BatchSummary::countOf(const std::string& outcome) const {
    const auto found = outcomes_.find(outcome);
    return found == outcomes_.end() ? 0 : found->second;
}

} // namespace feelbench
