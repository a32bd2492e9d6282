#include "balance/compare/Attempts.h"

#include "balance/stats/Order.h"

#include <cmath>

namespace feelbench {
namespace {

bool isRetry(const RunSample& run, const RunSample& next) {
    constexpr double kLongestPause = 300; // s
    if (run.startedAt == RunSample::kNoDate)
        return true;
    const double apart = static_cast<double>(next.startedAt - run.startedAt) / 1000;
    return apart <= kLongestPause + (std::isnan(run.duration) ? 0 : run.duration);
}

void numberOnePerson(std::span<RunSample*> runs) {
    std::ranges::sort(runs, {}, [](const RunSample* run) { return std::pair(run->startedAt, run->id); });
    RunSample& first = *runs.front();
    for (std::size_t index = 0; index < runs.size(); ++index) {
        RunSample& run = *runs[index];
        run.attempt = {.number = static_cast<std::uint32_t>(index + 1),
                       .outOf = static_cast<std::uint32_t>(runs.size()),
                       .wasRetried = index + 1 < runs.size() && isRetry(run, *runs[index + 1])};
        if (first.startedAt != RunSample::kNoDate)
            if (const std::int64_t day = (run.startedAt - first.startedAt) / kMillisecondsADay;
                day <= RunSample::Attempt::kLastDay)
                first.attempt.daysPlayed |= 1U << day;
    }
}

} // namespace

void numberAttempts(std::span<RunSample> runs) {
    std::vector<RunSample*> known;
    for (RunSample& run : runs)
        if (run.kinship == RunSample::Kinship::Person)
            known.push_back(&run);
    std::vector<RunSample*> person;
    for (const std::uint32_t index :
         orderBy(known.size(), [&](std::size_t one) { return known[one]->kin; })) {
        if (!person.empty() && person.back()->kin != known[index]->kin) {
            numberOnePerson(person);
            person.clear();
        }
        person.push_back(known[index]);
    }
    if (!person.empty())
        numberOnePerson(person);
}

} // namespace feelbench
