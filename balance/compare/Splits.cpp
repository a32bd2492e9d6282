#include "balance/compare/Splits.h"

#include "balance/compare/Contrasts.h"
#include "balance/stats/Corrections.h"
#include "balance/stats/Horizon.h"
#include "simcore/base/Parallel.h"

namespace feelbench {
namespace {

/// By segment, and then by group.
using SegmentStatistics = std::vector<std::vector<GroupStatistics>>;

/// The last segment has the runs that lack the tag.
SegmentStatistics tabulate(const Tag& segments, const Comparison& comparison,
                           GroupStatistics::Extent extent) {
    const std::size_t count = segments.values.size() + 1;
    SegmentStatistics statistics(count, std::vector<GroupStatistics>(comparison.groups.size()));
    inParallel(comparison.compared.size(), [&](std::size_t place) {
        const std::size_t group = comparison.compared[place];
        std::vector<RunList> runs(count);
        for (const RunSample& run : comparison.groups[group].runs)
            runs[std::min<std::size_t>(segments.valueOf(run), count - 1)].push_back(&run);
        for (std::size_t segment = 0; segment < count; ++segment)
            statistics[segment][group] = GroupStatistics(std::move(runs[segment]), comparison, extent);
    });
    return statistics;
}

/// All segments have the same, or their effects would differ for that reason alone.
double sharedHorizon(const SegmentStatistics& statistics, const Comparison& comparison) {
    double horizon = comparison.horizon;
    if (comparison.options.horizon != horizon)
        for (const std::vector<GroupStatistics>& segment : statistics)
            for (const GroupStatistics& group : segment)
                if (isEnough(group.cohort().clusters()))
                    horizon = std::min(horizon, meanHoldsUntil(group.cohort()));
    return horizon;
}

std::vector<SegmentPair> pairsOf(std::size_t group, const SegmentStatistics& statistics,
                                 const Comparison& comparison) {
    std::vector<SegmentPair> pairs;
    for (const std::vector<GroupStatistics>& segment : statistics)
        if (const GroupStatistics& baseline = segment[comparison.compared[0]];
            canBeJudged(segment[group], baseline))
            pairs.push_back({&*segment[group].judged(), &*baseline.judged()});
    return pairs;
}

/// The p of its interactions is not corrected yet.
Split splitInto(const Tag& tag, const Comparison& comparison, bool isExploratory) {
    using enum GroupStatistics::Extent;
    Split split{tag, isExploratory};
    SegmentStatistics statistics = tabulate(tag, comparison, isExploratory ? Judged : Figures);
    const double horizon = sharedHorizon(statistics, comparison);
    std::vector<Segment> segments(statistics.size(),
                                  {{horizon, std::vector<GroupSummary>(comparison.groups.size()), {}}, {}});
    inParallel(comparison.compared.size(), [&](std::size_t place) {
        const std::size_t group = comparison.compared[place];
        for (std::size_t index = 0; index < segments.size(); ++index) {
            statistics[index][group].takeMeans(horizon);
            segments[index].summaries[group] = statistics[index][group].summary();
        }
    });

    std::size_t judged = 0;
    for (const Contrast& contrast : comparison.contrasts) {
        const std::vector<SegmentPair> pairs = pairsOf(contrast.group, statistics, comparison);
        split.interactions.push_back(pairs.size() > 1 ? std::optional(interactionOf(pairs)) : std::nullopt);
        judged += pairs.size();
    }
    const auto tests = static_cast<double>(std::max<std::size_t>(judged, 1)); // for Bonferroni
    for (std::size_t index = 0; index < segments.size(); ++index) {
        Segment& segment = segments[index];
        if (std::ranges::all_of(segment.summaries, [](const GroupSummary& one) { return one.runs == 0; }))
            continue;
        if (index < tag.values.size())
            segment.value = tag.values[index];
        addContrasts(segment, statistics[index], comparison, kMiss / tests);
        for (Contrast& contrast : segment.contrasts)
            contrast.correctedP = std::min(contrast.correctedP * tests, 1.0);
        split.segments.push_back(std::move(segment));
    }
    return split;
}

void correctInteractions(std::span<Split> splits, std::vector<double> (*correct)(std::span<const double>)) {
    std::vector<Interaction*> tests;
    for (Split& split : splits)
        for (std::optional<Interaction>& interaction : split.interactions)
            if (interaction)
                tests.push_back(&*interaction);
    std::vector<double> ps(tests.size());
    std::ranges::transform(tests, ps.begin(), &Interaction::p);
    ps = correct(ps);
    for (std::size_t index = 0; index < tests.size(); ++index)
        tests[index]->p = ps[index];
}

std::vector<Tag> tagsToScreen(const Comparison& comparison) {
    constexpr std::size_t kMostValues = 8;
    constexpr std::size_t kMostSpellings = 12;
    constexpr std::size_t kMostTags = 20;
    std::vector<Tag> tags;
    for (const Tag& tag : comparison.tags) {
        if (tag.values.size() > kMostSpellings || tags.size() == kMostTags ||
            (comparison.metric && comparison.metric->name == tag.name))
            continue;
        if (Tag segments = inSegments(tag, comparison.groups);
            segments.values.size() > 1 && segments.values.size() <= kMostValues)
            tags.push_back(std::move(segments));
    }
    return tags;
}

} // namespace

Split splitBy(const Tag& tag, const Comparison& comparison) {
    Split split = splitInto(inSegments(tag, comparison.groups), comparison, false);
    correctInteractions({&split, 1}, correctedForMany);
    return split;
}

std::vector<Split> screenTags(const Comparison& comparison) {
    std::vector<Split> splits;
    for (const Tag& tag : tagsToScreen(comparison))
        splits.push_back(splitInto(tag, comparison, true));
    correctInteractions(splits, falseDiscoveryRates);

    const auto leastP = [](const Split& split) {
        double least = kUnlimited;
        for (std::size_t contrast = 0; contrast < split.interactions.size(); ++contrast)
            if (split.matters(contrast))
                least = std::min(least, split.interactions[contrast]->p);
        return least;
    };
    std::erase_if(splits, [&](const Split& split) { return leastP(split) == kUnlimited; });
    std::ranges::stable_sort(splits, {}, leastP);
    return splits;
}

} // namespace feelbench
