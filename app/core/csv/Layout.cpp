#include "app/core/csv/Layout.h"

#include "simcore/base/Ascii.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <algorithm>
#include <set>
#include <utility>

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
std::optional<Layout> findHeader(std::string_view text, std::string_view delimiters,
                                 const ColumnChoices& choices) {
    std::optional<Layout> best;
    std::pair<std::size_t, std::size_t> bestRank;
    for (const char delimiter : delimiters) {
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
                best = Layout{.body = reader, .header = *row, .titles = {rows.begin(), row}};
            }
        }
    }
    return best;
}

/// Blanks between cells, as R writes them, or a single column. Prose looks like either, so a field must be
/// named.
std::optional<Layout> findUnusualHeader(std::string_view text, const ColumnChoices& choices) {
    if (auto layout = findHeader(text, " ", choices); layout && knownHeaders(layout->header, choices) > 1)
        return layout;
    const Reader reader(text, ',');
    const std::vector<Row> rows = firstRows(reader);
    const auto isFirstColumn = [](const auto& choice) { return choice.second == "#1"; };
    if (!rows.empty() &&
        (knownHeaders(rows.front(), choices) == 1 || std::ranges::any_of(choices, isFirstColumn)))
        return Layout{.body = reader, .header = rows.front()};
    return std::nullopt;
}

bool isNumeric(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos &&
           text.find_first_not_of("0123456789+-.,:/ eETZ") == std::string_view::npos;
}

/// Whether the row has numbers, and has them wherever the row below it does.
bool isLikeARun(const Row& row, const Row& below) {
    bool hasNumber = false;
    bool countsColumns = true; // pandas names them 0, 1, 2
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const std::string& text = row.cells[column].text;
        if (isNumeric(below.textAt(column)) && !isNumeric(text) && !text.empty() && !meansMissing(text))
            return false;
        hasNumber = hasNumber || isNumeric(text);
        countsColumns = countsColumns && text == std::to_string(column);
    }
    return hasNumber && !countsColumns;
}

/// R's `write.table` starts each row with its name, and gives that column no header. A decimal comma in every
/// row makes one cell too many as well, so with commas the names must be numbers in quotes.
bool startWithTheirNames(const std::vector<Row>& rows, const Layout& layout) {
    std::set<std::string_view> names;
    const auto startsWithItsName = [&](const Row& row) {
        const Cell& name = row.cells.front();
        const bool isNumber = isNumeric(name.text);
        return row.cells.size() == layout.header.cells.size() + 1 && names.insert(name.text).second &&
               (layout.body.delimiter() == ',' ? name.quoted && isNumber : name.quoted || isNumber);
    };
    return std::ranges::all_of(rows, startsWithItsName) &&
           std::ranges::any_of(rows, [](const Row& row) { return !row.cells.back().text.empty(); });
}

/// Moves the reader on to the row that starts on this line.
Reader readerAt(Reader reader, int line) {
    Reader ahead = reader;
    for (Row row; ahead.next(row) && row.line < line;)
        reader = ahead;
    return reader;
}

} // namespace

Layout findLayout(std::string_view text, const ColumnChoices& choices) {
    std::optional<Layout> found = findHeader(text, possibleDelimiters(text), choices);
    if (!found)
        found = findUnusualHeader(text, choices);
    if (!found)
        throw InputError(whyNoHeader(text));
    Layout& layout = *found;
    if (layout.header.end == Row::End::OpenQuote)
        throw InputError(localised("line {}: a quote is never closed", layout.header.line));

    const Reader start = layout.body;
    layout.body = readerAt(start, layout.header.line + 1);
    const std::vector<Row> rows = firstRows(layout.body);
    if (knownHeaders(layout.header, choices) < 2 &&
        isLikeARun(layout.header, rows.empty() ? Row() : rows.front())) {
        // Runs with an empty cell have passed for titles.
        Row first = std::exchange(layout.header, {});
        layout.names.resize(first.cells.size());
        for (; !layout.titles.empty() && layout.titles.back().cells.size() == layout.names.size() &&
               isLikeARun(layout.titles.back(), first);
             layout.titles.pop_back())
            first = layout.titles.back();
        layout.body = readerAt(start, first.line);
        return layout;
    }
    if (startWithTheirNames(rows, layout))
        layout.names.emplace_back();
    for (const Cell& cell : layout.header.cells)
        layout.names.push_back(cell.text);
    return layout;
}

} // namespace feelbench::csv
