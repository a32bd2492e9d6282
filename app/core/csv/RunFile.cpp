#include "app/core/csv/RunFile.h"

#include "app/core/csv/RowAudit.h"
#include "simcore/base/Hash.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/files/Unicode.h"

#include <algorithm>

namespace feelbench::csv {
namespace {

/// A logger that crashed may leave zeros at the end.
bool isText(std::string_view bytes) {
    return bytes.find_first_not_of('\0', bytes.find('\0')) == std::string_view::npos;
}

std::string decoded(std::string_view bytes, const std::string& encoding) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
        throw InputError(localised("this is a workbook or an archive; save the sheet as CSV first"));
    if (const auto line = encoding.empty() ? lineInUnknownEncoding(bytes) : std::nullopt;
        line && isText(bytes))
        throw ProblemError({localised("line {} is not UTF-8. Save the file as \"CSV UTF-8\", or choose its "
                                      "encoding, which is GBK for Excel in Chinese",
                                      *line),
                            "--encoding gbk", true});
    std::string text = encoding.empty() ? decodeText(bytes) : decodeText(bytes, encoding);
    if (!isText(text))
        throw InputError(localised("this is not a text file"));
    std::erase(text, '\0');
    return text;
}

std::uint64_t hashOf(const Row& row) {
    std::uint64_t hash = 0;
    for (const Cell& cell : std::span(row.cells).first(row.width())) {
        std::string text = cell.text;
        std::ranges::replace(text, ',', '.');
        std::erase(text, '\r');
        hash = hashText(text, hash);
    }
    return hash;
}

bool isSame(const Row& a, const Row& b) {
    return std::ranges::equal(std::span(a.cells).first(a.width()), std::span(b.cells).first(b.width()),
                              equalIgnoringCase, &Cell::text, &Cell::text);
}

/// Blank rows and comments hold no run, nor do the title and header that a logger writes each time it starts.
bool holdsRun(const Row& row, const Layout& layout) {
    const auto repeats = [&row](const Row& title) { return isSame(row, title); };
    const bool isComment = row.width() == 1 && row.cells[0].text.starts_with('#');
    return row.width() > 0 && !isComment && !repeats(layout.header) &&
           std::ranges::none_of(layout.titles, repeats);
}

bool isLabelledAsTotals(const Row& row) {
    constexpr auto kLabels =
        std::to_array<std::string_view>({"total", "totals", "grandtotal", "sum", "average", "summe", "gesamt",
                                         "合计", "总计", "汇总", "平均"});
    return std::ranges::count(kLabels, keyOf(row.cells.front().text)) > 0;
}

bool isCutShort(const Row& row, std::size_t cellsAbove) {
    if (row.end == Row::End::OpenQuote)
        return row.cells.back().text.find_first_of("\r\n") == std::string::npos;
    return row.end == Row::End::EndOfFile && row.cells.size() < cellsAbove;
}

Layout layoutOf(const KeyedTable& table) {
    return {Reader(table.rows, KeyedTable::kDelimiter), table.names};
}

} // namespace

RunFile::RunFile(std::string_view bytes, const ImportOptions& options, std::stop_token stop)
    : stop_(std::move(stop)), text_(decoded(bytes, options.encoding)), keyed_(readKeyedLines(text_)),
      layout_(keyed_ ? layoutOf(*keyed_) : findLayout(text_, options.columns)),
      preview_{.headerLine = layout_.header.line,
               .headers = layout_.names,
               .columns = assignColumns(layout_.names, options)},
      parser_(layout_, preview_.columns, options) {
    preview_.durationUnit = parser_.durationUnit();
    if (keyed_) {
        preview_.warnings = keyed_->warnings;
        std::string().swap(text_);
    }
    if (options.encoding.empty() && isInCodePage(bytes))
        preview_.warnings.push_back(
            {localised("the file is not UTF-8, so it is read as Western text (Windows-1252)")});
    if (lacksHeader())
        preview_.warnings.push_back({localised("there is no header, so the first row is read as a run")});
    std::ranges::copy(preview_.columns.warnings, std::back_inserter(preview_.warnings));

    scanRows();
    if (preview_.columns.problems.empty())
        checkRows(options);
}

void RunFile::scanRows() {
    int lastLine = 0;
    bool lastIsWanted = false;
    std::optional<int> firstLikeTotals;
    const std::optional<int> cutLine = forEachRow([&](const Row& row) {
        if (!keyed_ && !firstLikeTotals && isLabelledAsTotals(row))
            firstLikeTotals = row.line;
        lastLine = row.line;
        lastIsWanted = isWanted(row);
        ++(lastIsWanted ? preview_.rows : preview_.filteredRows);
        if (lastIsWanted)
            parser_.learnFrom(row);
        if (lastIsWanted && preview_.firstRows.size() < Preview::kMostListed)
            preview_.firstRows.push_back(row);
    });
    if (cutLine)
        preview_.warnings.push_back({localised("line {}, the last, is cut short and is left out", *cutLine)});
    // Anywhere else, the word is a preset's name.
    if (firstLikeTotals == lastLine && preview_.rows + preview_.filteredRows > 1) {
        totalsLine_ = lastLine;
        --(lastIsWanted ? preview_.rows : preview_.filteredRows);
        preview_.warnings.push_back({localised("line {}, the last, holds totals and is left out", lastLine)});
    }
    if (preview_.rows == 0 && preview_.filteredRows > 0)
        preview_.warnings.push_back({localised("no row meets the conditions")});
}

std::optional<int> RunFile::forEachRow(const std::function<void(const Row&)>& visit) const {
    Reader reader = layout_.body;
    std::size_t cellsAbove = 0;
    Row row;
    for (std::size_t index = 0; reader.next(row); ++index) {
        if (stop_.stop_requested())
            throw std::runtime_error(localised("the import was cancelled"));
        if (keyed_)
            row.line = keyed_->lines[index];
        if (!(keyed_ ? row.width() > 0 : holdsRun(row, layout_)) || row.line == totalsLine_)
            continue;
        if (isCutShort(row, cellsAbove))
            return row.line;
        cellsAbove = row.cells.size();
        visit(row);
    }
    return std::nullopt;
}

/// A row whose cells are out of place cannot be judged by them, and must be seen to be bad.
bool RunFile::isWanted(const Row& row) const {
    return preview_.columns.passesFilters(row) || row.end == Row::End::OpenQuote ||
           row.width() > layout_.names.size();
}

void RunFile::checkShape(const Row& row) const {
    if (row.end == Row::End::OpenQuote)
        throw InputError(localised("a quote is never closed"));
    if (row.width() > layout_.names.size())
        throw InputError(
            localised("it has {} cells, but the header has {}; a cell with {} in it needs quotes",
                      row.width(), layout_.names.size(), inQuotes(std::string(1, layout_.body.delimiter()))));
}

void RunFile::checkRows(const ImportOptions& options) {
    RowAudit audit(layout_, preview_.columns, options);
    forEachRow([&](const Row& row) {
        try {
            checkShape(row);
            if (isWanted(row))
                audit.check(row, parser_.parse(row));
            if (!parser_.hasIdentity(row))
                rowHashes_.push_back(hashOf(row));
        } catch (const InputError& error) {
            ++preview_.badRows;
            if (preview_.rowProblems.size() < Preview::kMostListed) {
                Problem& problem = preview_.rowProblems.emplace_back(problemOf(error));
                problem.text = localised("line {}: {}", row.line, problem.text);
            }
        }
    });
    std::ranges::copy(audit.warnings(), std::back_inserter(preview_.warnings));
}

void RunFile::forEachRun(const std::function<void(ImportedRun&, std::optional<std::size_t>)>& visit) const {
    std::size_t hashedRows = 0;
    forEachRow([&](const Row& row) {
        const auto place = parser_.hasIdentity(row) ? std::nullopt : std::optional(hashedRows++);
        if (!isWanted(row))
            return;
        ImportedRun run = parser_.parse(row);
        run.tags = packedTagsOf(row, preview_.columns);
        visit(run, place);
    });
}

} // namespace feelbench::csv
