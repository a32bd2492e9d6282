#pragma once

#include "balance/stats/Survival.h"
#include "simcore/run/RunRecord.h"

#include <map>

namespace feelbench {

/// Totals over runs. Nothing in it depends on the order in which they were added.
class BatchSummary {
public:
    void add(Seed seed, const RunResult& result);

    std::int64_t runs() const { return std::ssize(lifetimes_); }
    double simulatedSeconds() const { return toSeconds(simulated_); }
    std::optional<double> medianSurvival() const;
    std::optional<double> meanScore() const;
    std::int64_t countOf(const std::string& outcome) const;

    /// The sum, modulo 2⁶⁴, of a hash of each run's seed and course. Those of shards add up to the whole's.
    std::uint64_t fingerprint() const { return fingerprint_; }

private:
    std::vector<Lifetime> lifetimes_;
    GameTime simulated_{};
    std::int64_t totalScore_ = 0;
    std::map<std::string, std::int64_t> outcomes_;
    std::uint64_t fingerprint_ = 0;
};

} // namespace feelbench
