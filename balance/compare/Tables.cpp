#include "balance/compare/Tables.h"

#include "balance/Terms.h"
#include "balance/compare/Judged.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace feelbench {
namespace {

std::string chance(double p) {
    return p < 0.001 ? "< 0.001" : fmt::format("{:.3f}", p);
}

/// Takes a table a cell at a time, and leaves out the columns that stay empty.
class TableBuilder {
public:
    void startRow() { rows_.emplace_back(); }

    void add(std::string heading, std::string cell) {
        if (rows_.size() == 1)
            headings_.push_back(std::move(heading));
        rows_.back().push_back(std::move(cell));
    }

    TextTable table() const {
        TextTable table(rows_.empty() ? 0 : rows_.size() + 1);
        for (std::size_t column = 0; column < headings_.size(); ++column) {
            if (std::ranges::all_of(rows_, [column](const auto& row) { return row[column].empty(); }))
                continue;
            table[0].push_back(headings_[column]);
            for (std::size_t row = 0; row < rows_.size(); ++row)
                table[row + 1].push_back(rows_[row][column]);
        }
        return table;
    }

private:
    std::vector<std::string> headings_;
    TextTable rows_;
};

std::string meanHeading(const Comparison& comparison, JudgedBy basis) {
    if (basis == JudgedBy::Metric)
        return comparison.metric ? comparison.metric->name : "";
    return basis == JudgedBy::Time ? localised("Mean, s") : localised("Mean score");
}

std::string differenceHeading(JudgedBy basis) {
    if (basis == JudgedBy::Metric)
        return localised("Against baseline");
    return basis == JudgedBy::Time ? localised("Mean against baseline, s")
                                   : localised("Score against baseline");
}

void addMean(TableBuilder& table, const Comparison& comparison, const GroupSummary& summary, JudgedBy basis) {
    const std::optional<Estimate>& mean = summary.mean[basis];
    std::string cell;
    if (mean)
        cell = basis == comparison.basis ? judgedWithInterval(comparison, *mean) : withInterval(*mean);
    table.add(meanHeading(comparison, basis), cell);
}

/// That of the group at `place` among the compared ones, unless it is the baseline or has too few runs.
const Statistic::Difference* differenceAt(const Results& results, std::size_t place, JudgedBy basis) {
    if (place == 0 || results.contrasts[place - 1].finding == Contrast::Finding::TooFew)
        return nullptr;
    const auto& difference = results.contrasts[place - 1].difference[basis];
    return difference ? &*difference : nullptr;
}

void addVerdict(TableBuilder& table, const Comparison& comparison, const Results& results,
                std::size_t place) {
    const Statistic::Difference* difference = differenceAt(results, place, comparison.basis);
    std::string cell;
    if (difference)
        cell = withInterval(shownGap(comparison, *difference), Sign::Always);
    else if (!results.contrasts.empty())
        cell = place == 0 ? localised("baseline") : localised("too few runs");
    table.add(isJudgedAsShare(comparison) ? localised("Against baseline, points")
                                          : differenceHeading(comparison.basis),
              cell);
    // Translators: a column of percentages.
    table.add(localised("Relative change"),
              difference && difference->change ? percentWithInterval(*difference->change, Sign::Always) : "");
    table.add("p", difference ? chance(results.contrasts[place - 1].correctedP) : "");
}

void addCounts(TableBuilder& table, const GroupSummary& summary) {
    table.add(localised("People"), summary.people > 0 ? std::to_string(summary.people) : "");
    table.add(localised("Runs"), std::to_string(summary.runs));
}

} // namespace

TextTable summaryTable(const Comparison& comparison) {
    TableBuilder table;
    for (std::size_t place = 0; place < comparison.compared.size(); ++place) {
        const RunGroup& group = comparison.groups[comparison.compared[place]];
        const GroupSummary& summary = comparison.summaries[comparison.compared[place]];
        table.startRow();
        table.add(localised("Preset"), group.pen.name);
        table.add(localised("Revision"), group.revision.value_or("").substr(0, 7));
        addCounts(table, summary);
        if (comparison.hasTimes) {
            table.add(isAboutSurvival(comparison.game->info()) ? localised("Deaths") : localised("Ended"),
                      std::to_string(summary.deaths));
            table.add(localised("Median, s"), medianWithInterval(summary.survival));
        }
        for (const JudgedBy basis : {JudgedBy::Time, JudgedBy::Score, JudgedBy::Metric})
            addMean(table, comparison, summary, basis);
        addVerdict(table, comparison, comparison, place);
        if (comparison.basis != JudgedBy::Metric) {
            const JudgedBy other = comparison.basis == JudgedBy::Time ? JudgedBy::Score : JudgedBy::Time;
            const Statistic::Difference* difference = differenceAt(comparison, place, other);
            table.add(differenceHeading(other),
                      difference ? withInterval(difference->estimate, Sign::Always) : "");
        }
    }
    return table.table();
}

TextTable segmentTable(const Split& split, const Comparison& comparison) {
    TableBuilder table;
    for (const Segment& segment : split.segments) {
        for (std::size_t place = 0; place < comparison.compared.size(); ++place) {
            const std::size_t group = comparison.compared[place];
            table.startRow();
            table.add(split.tag.name, place == 0 ? nameOf(segment) : "");
            table.add(localised("Preset"), comparison.nameOf(group));
            addCounts(table, segment.summaries[group]);
            addMean(table, comparison, segment.summaries[group], comparison.basis);
            addVerdict(table, comparison, segment, place);
        }
    }
    return table.table();
}

TextTable habitTable(const Comparison& comparison) {
    TableBuilder table;
    for (const std::size_t group : comparison.compared) {
        const std::optional<Habits>& habits = comparison.habits[group];
        if (!habits)
            continue;
        table.startRow();
        table.add(localised("Preset"), comparison.nameOf(group));
        table.add(localised("Runs a person"), habits->runsEach ? withInterval(*habits->runsEach) : "");
        table.add(isAboutSurvival(comparison.game->info()) ? localised("Retry after a death")
                                                           : localised("Retry after an ending"),
                  habits->retryRate ? percentWithInterval(*habits->retryRate) : "");
        for (const int day : {1, 7, 30}) {
            const auto back = std::ranges::find(habits->returns, day, &Habits::Return::day);
            table.add(localised("Back on day {}", day),
                      back == habits->returns.end() ? "" : percentWithInterval(back->share));
        }
        table.add(localised("Learning"),
                  habits->learning ? percentWithInterval(*habits->learning, Sign::Always) : "");
    }
    return table.table();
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
