#include "app/core/csv/Layout.h"

#include "simcore/base/Ascii.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <algorithm>
#include <set>

namespace feelbench::csv {
namespace {

constexpr std::size_t kRowsSearched = 100;

/// Excel takes a first line such as "sep=;" for the delimiter.
std::string_view possibleDelimiters(std::string_view text) {
    const std::string_view line = text.substr(text.starts_with('"') ? 1 : 0, 5);
    const bool namesOne =
        line.size() == 5 && equalIgnoringCase(line.substr(0, 4), "sep=") && ascii::contains(line[4]);
    return namesOne ? line.substr(4) : ",;\t|";
}

std::vector<Row> firstRows(Reader reader) {
    std::vector<Row> rows;
    for (Row row; rows.size() < kRowsSearched && reader.next(row);)
        if (row.filledCells() > 0)
            rows.push_back(row);
    return rows;
}

std::size_t usualFilledCells(const std::vector<Row>& rows) {
    std::vector<std::size_t> counts;
    for (const Row& row : rows)
        if (row.filledCells() > 1)
            counts.push_back(row.filledCells());
    std::ranges::sort(counts);
    return counts.empty() ? 2 : counts[counts.size() / 2];
}

std::size_t knownHeaders(const Row& row, const ColumnChoices& choices) {
    return std::ranges::count_if(row.cells, [&](const Cell& cell) {
        const auto isChosen = [&](const auto& choice) { return equalIgnoringCase(choice.second, cell.text); };
        return !cell.text.empty() && (fieldOfHeader(cell.text) || std::ranges::any_of(choices, isChosen));
    });
}

std::string whyNoHeader(std::string_view text) {
    if (trimmed(text).empty())
        return localised("the file is empty");
    if (text.find("，") != std::string_view::npos)
        return localised(
            "there is no header row; cells need ordinary commas between them, not full-width ones");
    return localised("there is no header row with commas, semicolons or tabs between its names");
}

/// The header is the row that names the most fields, or else the first that is as full as most rows.
Layout findHeader(std::string_view text, const ColumnChoices& choices) {
    std::optional<Layout> best;
    std::pair<std::size_t, std::size_t> bestRank;
    for (const char delimiter : possibleDelimiters(text)) {
        const Reader reader(text, delimiter);
        const std::vector<Row> rows = firstRows(reader);
        const std::size_t usual = usualFilledCells(rows);
        bool fullRowSeen = false;
        for (auto row = rows.begin(); row != rows.end(); ++row) {
            const std::size_t known = knownHeaders(*row, choices);
            const bool isFirstFull = !fullRowSeen && row->filledCells() >= usual;
            fullRowSeen = fullRowSeen || isFirstFull;
            const std::pair rank(known > 1 ? known : 0, isFirstFull ? row->filledCells() : 0);
            if (rank > bestRank) {
                bestRank = rank;
                best = Layout{reader, *row, {rows.begin(), row}};
            }
        }
    }
    if (!best)
        throw InputError(whyNoHeader(text));
    for (Row row; row.line < best->header.line;)
        best->body.next(row);
    return *best;
}

std::optional<std::size_t> chosenColumn(const Row& header, std::string_view choice) {
    const std::vector<Cell>& cells = header.cells;
    auto found = std::ranges::find(cells, trimmed(choice), &Cell::text);
    if (found == cells.end() && choice.starts_with('#')) {
        const double number = parseNumber(choice.substr(1)).value_or(0);
        if (number >= 1 && number <= static_cast<double>(cells.size()))
            return static_cast<std::size_t>(number) - 1;
    }
    if (found == cells.end())
        found = std::ranges::find(cells, keyOf(choice), [](const Cell& cell) { return keyOf(cell.text); });
    return found == cells.end() ? std::nullopt : std::optional<std::size_t>(found - cells.begin());
}

void mapColumns(Layout& layout, const ColumnChoices& choices) {
    std::set<std::size_t> taken;
    for (const auto& [field, choice] : choices) {
        if (choice.empty())
            continue;
        if (const auto column = chosenColumn(layout.header, choice))
            taken.insert(layout.columns[field] = *column);
        else
            layout.problems.push_back(localised("there is no column {}", inQuotes(choice)));
    }
    for (std::size_t column = 0; column < layout.header.cells.size(); ++column) {
        const std::optional<Field> field = fieldOfHeader(layout.header.cells[column].text);
        if (!field || choices.contains(*field) || taken.contains(column))
            continue;
        if (const auto [first, isNew] = layout.columns.emplace(*field, column); !isNew)
            layout.problems.push_back(localised("columns #{} and #{} could both be {}", first->second + 1,
                                                column + 1, nameOf(*field)));
    }
}

} // namespace

Layout findLayout(std::string_view text, const ColumnChoices& choices) {
    Layout layout = findHeader(text, choices);
    if (layout.header.end == Row::End::OpenQuote)
        throw InputError(localised("line {}: a quote is never closed", layout.header.line));
    mapColumns(layout, choices);
    for (const Field field : {Field::Preset, Field::Duration})
        if (!layout.columns.contains(field))
            layout.problems.push_back(localised("a column for {} is needed", nameOf(field)));
    if (!layout.columns.contains(Field::Outcome) && !layout.columns.contains(Field::Died))
        layout.problems.push_back(localised("a column for outcome or died is needed"));
    return layout;
}

} // namespace feelbench::csv
