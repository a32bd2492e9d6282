#include "app/core/compare/RunFilters.h"

#include "balance/Phrases.h"
#include "simcore/base/Text.h"

namespace feelbench {
namespace {

std::string describe(const Period& period) {
    using namespace std::chrono_literals;
    if (!period.before)
        return localised("runs from {} on", describeTime(*period.since));
    const bool endsWithADay = *period.before == floor<std::chrono::days>(*period.before);
    const std::string last = describeTime(*period.before - (endsWithADay ? 24h : 1ms));
    return period.since ? localised("runs from {} to {}", describeTime(*period.since), last)
                        : localised("runs up to and on {}", last);
}

} // namespace

RunFilters::RunFilters(const RunQuery::Filter& filter, std::span<const Tag> tags) {
    if (filter.period != Period())
        tests_.push_back({describe(filter.period),
                          [period = filter.period](const RunSample& run) { return period.holds(run); }});

    std::map<const Tag*, std::vector<std::string>> wanted;
    for (const auto& [name, value] : filter.tags)
        wanted[&findTag(tags, name)].push_back(value);
    for (const auto& [tag, values] : wanted) {
        // Translators: it stands between the values that a tag may have.
        const std::string separator = localised(" or ");
        tests_.push_back({localised("runs where {} is {}", tag->name, joined(values, separator)),
                          [column = tag, isWanted = valuesAmong(*tag, values)](const RunSample& run) {
                              const std::uint32_t value = column->valueOf(run);
                              return value != Tag::kNoValue && isWanted[value];
                          }});
    }

    if (const std::uint32_t most = filter.firstAttempts; most > 0) {
        tests_.push_back({localised("runs whose person is known"),
                          [](const RunSample& run) { return run.attempt.number > 0; }, true});
        tests_.push_back({most == 1 ? localised("each person's first attempt")
                                    : localised("each person's first {} attempts", most),
                          [most](const RunSample& run) { return run.attempt.number <= most; }});
    }
}

void RunFilters::applyTo(std::vector<RunSample>& runs) {
    for (Test& test : tests_)
        test.leftOut += static_cast<std::int64_t>(std::erase_if(runs, std::not_fn(std::ref(test.passes))));
}

std::vector<std::string> RunFilters::sentences() const {
    std::vector<std::string> said;
    for (const Test& test : tests_)
        if (test.leftOut > 0 || !test.isImplied)
            // Translators: "runs from 2026-12-08 on", and "12 runs".
            said.push_back(
                localised("Only {}, which leaves out {}.", test.kept, counted(test.leftOut, "run")));
    return said;
}

} // namespace feelbench
