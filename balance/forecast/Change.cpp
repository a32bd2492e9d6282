#include "balance/forecast/Change.h"

#include "simcore/base/Draw.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace feelbench::forecast {
namespace {

using Runs = std::span<const BatchSummary::Played>;

constexpr double kMiss = 0.05;

struct Moments {
    double mean;
    double deviation;
};

Moments momentsOf(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {mean, std::sqrt(squares / (count - 1))};
}

Change changeOfMean(const Metric& metric, Runs before, Runs after) {
    std::vector<double> differences;
    for (std::size_t run = 0; run < before.size(); ++run)
        differences.push_back(metric.ofRun(after[run]) - metric.ofRun(before[run]));
    const auto pairs = static_cast<double>(differences.size());
    const auto [mean, deviation] = momentsOf(differences);
    const double error = deviation / std::sqrt(pairs);
    const double margin = criticalT(kMiss, pairs - 1) * error;
    return {{mean, error, mean - margin, mean + margin}, std::ssize(differences)};
}

/// `SurvivalCurve::median` for many resamples of the same runs, which are sorted only once.
class ResampledMedian {
public:
    explicit ResampledMedian(Runs runs) : runs_(runs), byTime_(runs.size()) {
        std::iota(byTime_.begin(), byTime_.end(), 0);
        std::ranges::sort(byTime_, {},
                          [runs](std::size_t run) { return std::pair(runs[run].duration, !runs[run].died); });
    }

    /// `copies` says how often each run was drawn. They add up to the number of runs.
    std::optional<double> of(std::span<const int> copies) const {
        constexpr double kRounding = 1e-9;
        auto going = static_cast<double>(runs_.size());
        double survival = 1;
        std::optional<double> exactlyHalfFrom;
        for (const std::size_t run : byTime_) {
            if (runs_[run].died && copies[run] > 0) {
                const double time = toSeconds(runs_[run].duration);
                survival *= 1 - copies[run] / going;
                if (survival < 0.5 - kRounding)
                    return (exactlyHalfFrom.value_or(time) + time) / 2;
                if (survival < 0.5 + kRounding)
                    exactlyHalfFrom = time;
            }
            going -= copies[run];
        }
        return exactlyHalfFrom ? std::optional((*exactlyHalfFrom + longest()) / 2) : std::nullopt;
    }

    double orLongest(std::span<const int> copies) const { return of(copies).value_or(longest()); }

private:
    double longest() const { return toSeconds(runs_[byTime_.back()].duration); }

    Runs runs_;
    std::vector<std::size_t> byTime_;
};

/// A percentile bootstrap that draws seeds, so that each keeps both of its runs.
std::optional<Change> changeOfMedian(Runs before, Runs after) {
    constexpr std::size_t kResamples = 399;
    constexpr std::size_t kInEachTail = 9; // the tenth of 399 is the 2.5th percentile
    const ResampledMedian first(before);
    const ResampledMedian second(after);
    std::vector<int> copies(before.size(), 1);
    if (!first.of(copies) && !second.of(copies))
        return std::nullopt;
    const bool isBound = !first.of(copies) || !second.of(copies);
    const double value = second.orLongest(copies) - first.orLongest(copies);

    std::vector<double> changes;
    for (std::size_t resample = 0; resample < kResamples; ++resample) {
        const Draw draw(resample);
        std::ranges::fill(copies, 0);
        for (std::size_t pick = 0; pick < copies.size(); ++pick)
            ++copies[static_cast<std::size_t>(draw.at(pick).uniform() * static_cast<double>(copies.size()))];
        changes.push_back(second.orLongest(copies) - first.orLongest(copies));
    }
    std::ranges::sort(changes);
    return Change{{value, momentsOf(changes).deviation, std::min(changes[kInEachTail], value),
                   std::max(changes[kResamples - 1 - kInEachTail], value)},
                  std::ssize(before),
                  isBound};
}

} // namespace

bool Change::isFinding() const {
    constexpr std::int64_t kFewestPairs = 16;
    return pairs >= kFewestPairs && !estimate.covers(0) &&
           std::abs(estimate.value) >= 3 * estimate.standardError;
}

std::optional<Change> pairedChange(const Metric& metric, const BatchSummary& before,
                                   const BatchSummary& after) {
    const std::size_t pairs = std::min(before.played().size(), after.played().size());
    if (pairs < 2)
        return std::nullopt;
    if (metric.isMedian())
        return changeOfMedian(before.played().first(pairs), after.played().first(pairs));
    return changeOfMean(metric, before.played().first(pairs), after.played().first(pairs));
}

} // namespace feelbench::forecast
