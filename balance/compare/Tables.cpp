#include "balance/compare/Tables.h"

#include "balance/Terms.h"
#include "balance/compare/Figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace feelbench {
namespace {

std::string chance(double p) {
    return p < 0.001 ? "< 0.001" : fmt::format("{:.3f}", p);
}

std::vector<std::string> rowOf(const Comparison& comparison, std::size_t index, bool withPeople) {
    const GroupSummary& summary = comparison.summaries[index];
    const RunGroup& group = comparison.groups[index];
    std::vector<std::string> row{group.pen.name, group.revision.value_or("").substr(0, 7),
                                 std::to_string(group.runs.size()), std::to_string(summary.deaths)};
    if (withPeople)
        row.insert(row.end(), {std::to_string(summary.people), std::to_string(summary.retries)});
    row.insert(row.end(), {medianWithInterval(summary.survival), withInterval(summary.restrictedMean),
                           summary.meanScore ? withInterval(*summary.meanScore) : ""});

    const auto contrast = std::ranges::find(comparison.contrasts, index, &Contrast::group);
    if (contrast == comparison.contrasts.end())
        row.push_back(localised("baseline"));
    else if (contrast->finding == Contrast::Finding::TooFew)
        row.push_back(localised("too few runs"));
    else if (isJudgedByScore(comparison.game->info()))
        row.insert(row.end(), {contrast->score ? withInterval(contrast->score->estimate, Sign::Always) : "",
                               contrast->score ? chance(contrast->correctedP) : "",
                               withInterval(contrast->time.estimate, Sign::Always)});
    else
        row.insert(row.end(),
                   {withInterval(contrast->time.estimate, Sign::Always), chance(contrast->correctedP),
                    contrast->score ? withInterval(contrast->score->estimate, Sign::Always) : ""});
    return row;
}

} // namespace

TextTable summaryTable(const Comparison& comparison) {
    if (comparison.compared.empty())
        return {};
    const bool withPeople = std::ranges::any_of(
        comparison.compared, [&](std::size_t index) { return comparison.summaries[index].people > 0; });
    const GameInfo& game = comparison.game->info();
    TextTable table{{localised("Preset"), localised("Revision"), localised("Runs"),
                     isAboutSurvival(game) ? localised("Deaths") : localised("Ended")}};
    if (withPeople)
        table[0].insert(table[0].end(), {localised("People"), localised("Retries")});
    table[0].insert(table[0].end(), {localised("Median, s"), localised("Mean, s"), localised("Mean score")});
    if (!comparison.contrasts.empty() && isJudgedByScore(game))
        table[0].insert(table[0].end(),
                        {localised("Score against baseline"), "p", localised("Mean against baseline, s")});
    else if (!comparison.contrasts.empty())
        table[0].insert(table[0].end(),
                        {localised("Mean against baseline, s"), "p", localised("Score against baseline")});
    for (const std::size_t index : comparison.compared)
        table.emplace_back(rowOf(comparison, index, withPeople)).resize(table[0].size());
    return table;
}

TextTable differenceTable(const Comparison& comparison) {
    TextTable table{{localised("Parameter")}};
    std::vector<const RunGroup*> groups;
    for (const std::size_t index : comparison.compared) {
        if (const RunGroup& group = comparison.groups[index]; !group.values.empty()) {
            groups.push_back(&group);
            table[0].push_back(group.pen.name);
        }
    }
    for (const Param& param : comparison.game->schema()) {
        std::vector<std::string> row{localised("{}: {}", param.group, param.label)};
        for (const RunGroup* group : groups) {
            const auto text = group->values.find(param.key);
            row.push_back(param.formatWithUnit(text == group->values.end() ? param.defaultValue
                                                                           : param.parse(text->second)));
        }
        if (param.affects == Affects::Gameplay && std::set(row.begin() + 1, row.end()).size() > 1)
            table.push_back(std::move(row));
    }
    return table.size() > 1 ? table : TextTable();
}

} // namespace feelbench
