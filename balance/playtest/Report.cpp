#include "balance/playtest/Report.h"

#include "balance/Phrases.h"
#include "balance/playtest/Summary.h"

#include <algorithm>

namespace feelbench::playtest {
namespace {

std::string datesOf(const Evidence& evidence) {
    if (evidence.rounds.empty())
        return localised("not played yet");
    const auto [first, last] = std::ranges::minmax_element(evidence.rounds, {}, &Evidence::Round::startedAt);
    return describeDays(timestampOf(first->startedAt), timestampOf(last->startedAt));
}

} // namespace

html::Part reportOn(const Evidence& evidence, const std::string& name, const std::string& source) {
    Findings findings = findingsOf(evidence);
    std::ranges::stable_sort(findings.preferences, std::greater(),
                             [](const Preference& one) { return std::pair(one.verdict, one.share.value); });
    std::string body = html::facts({{localised("Dates"), datesOf(evidence)},
                                    {localised("Source"), source},
                                    {localised("People"), std::to_string(findings.people)},
                                    {localised("Rounds"), std::to_string(evidence.rounds.size())}});
    for (const Preference& preference : findings.preferences) {
        const std::vector<std::string> sentences = sentencesOn(preference, findings);
        body += html::finding(sentences.front(), std::span(sentences).subspan(1));
    }
    for (const ArmFindings& arm : findings.arms)
        body += html::element("p", sentenceOn(arm));
    body +=
        html::charts(std::array{preferenceChart(findings), ratingsChart(findings), survivalChart(findings)});

    std::string comments;
    for (const Evidence::AnsweredPair& answered : evidence.answers)
        if (!answered.answer.comment.empty())
            comments += html::element("li", commentOf(answered, evidence));
    if (!comments.empty())
        body += html::element("h2", localised("Comments")) + "<ul>\n" + comments + "</ul>\n";
    return {
        localised("Playtest: {}", name),
        std::move(body),
        {},
        {localised("Testers played the presets unnamed, in pairs, and said which of each pair felt better."),
         localised("Each person counts once, and a tie counts half. Shares and ratings have Wilson's 95% "
                   "interval."),
         localised(
             "A preference is named if at least six people answered, and its interval excludes a half after "
             "Bonferroni's correction for the number of pairs.")}};
}

} // namespace feelbench::playtest
