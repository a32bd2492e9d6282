#include "balance/stats/Cohort.h"

#include "balance/stats/Estimate.h"
#include "balance/stats/Order.h"

#include <ranges>

namespace feelbench {

Cohort::Cohort(std::vector<Lifetime> lifetimes, Weighing weighing) : lifetimes_(std::move(lifetimes)) {
    std::vector<std::int64_t> units(size());
    std::ranges::transform(lifetimes_, units.begin(), &Lifetime::unit);
    clusters_ = std::make_shared<const Clusters>(units, weighing);
    tabulate();
}

void Cohort::tabulate() {
    runsByTime_ = orderBy(size(), [this](std::size_t run) { return lifetimes_[run].time; });
    momentOf_.resize(size());
    for (const std::uint32_t run : runsByTime_) {
        const Lifetime& lifetime = lifetimes_[run];
        if (moments_.empty() || moments_.back().time != lifetime.time)
            moments_.push_back({lifetime.time});
        const double weight = weightOf(run);
        moments_.back().atRisk += weight;
        moments_.back().deaths += lifetime.died ? weight : 0;
        deaths_ += lifetime.died ? 1 : 0;
        momentOf_[run] = static_cast<std::uint32_t>(moments_.size() - 1);
    }
    // Added up from the end, so that rounding leaves nobody alive after the last death.
    double later = 0;
    for (Moment& moment : moments_ | std::views::reverse)
        later = moment.atRisk += later;
    double survival = 1;
    for (Moment& moment : moments_)
        moment.survival = survival *= 1 - moment.deaths / moment.atRisk;
}

double Cohort::knownUntil() const {
    return !moments_.empty() && moments_.back().survival == 0 ? kUnlimited : lastTime();
}

} // namespace feelbench
