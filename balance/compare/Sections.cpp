#include "balance/compare/Sections.h"

#include "balance/Phrases.h"
#include "balance/compare/Findings.h"
#include "balance/compare/Wording.h"

namespace feelbench {
namespace {

Section sectionOn(const Split& split, const Comparison& comparison) {
    std::vector<std::string> caption;
    if (split.isExploratory)
        caption.push_back(
            localised("Nobody asked for this split: it stood out among the tags that were screened. "
                      "Test it on new runs before you act on it."));
    if (!comparison.contrasts.empty())
        caption.push_back(localised("Intervals and p are corrected for the number of segments."));
    if (comparison.basis == JudgedBy::Time && split.segments.front().horizon != comparison.horizon)
        caption.push_back(localised("These means count the first {} s, as far as all segments were followed.",
                                    briefNumber(split.segments.front().horizon)));
    return {split.isExploratory ? localised("For whom? By {} (exploratory)", split.tag.name)
                                : localised("For whom? By {}", split.tag.name),
            sentencesOn(split, comparison), segmentTable(split, comparison), joinedSentences(caption)};
}

} // namespace

std::vector<Section> sectionsOf(const Comparison& comparison) {
    std::vector<Section> sections{
        {localised("Figures"), {}, summaryTable(comparison), sentenceOnSampleSize(comparison)}};
    for (const Split& split : comparison.splits)
        sections.push_back(sectionOn(split, comparison));
    sections.push_back(
        {localised("Do they come back, and do they learn?"),
         {},
         habitTable(comparison),
         localised(
             "A retry starts within five minutes, or at any time in a log without dates. Day 1 begins 24 "
             "hours after a person's first run. Learning is the change from the earlier half of each "
             "person's attempts to the later half.")});
    sections.push_back({localised("Where they differ"), {}, differenceTable(comparison)});
    std::erase_if(sections, [](const Section& section) { return section.table.empty(); });
    return sections;
}

} // namespace feelbench
