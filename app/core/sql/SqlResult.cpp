#include "app/core/sql/SqlResult.h"

#include "simcore/base/Csv.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/files/Files.h"

#include <fmt/ranges.h>

#include <set>

namespace feelbench {
namespace {

std::optional<std::size_t> findRunColumn(const std::vector<std::string>& columns) {
    for (const char* name : {"run", "id"})
        for (std::size_t column = 0; column < columns.size(); ++column)
            if (equalIgnoringCase(columns[column], name))
                return column;
    return std::nullopt;
}

std::string hexOf(std::span<const std::uint8_t> bytes) {
    return fmt::format("x'{:02x}'", fmt::join(bytes, ""));
}

struct ToShownCell {
    SqlResult::Cell operator()(auto scalar) const { return scalar; }

    SqlResult::Cell operator()(const std::string& text) const {
        const std::string shown(cutTo(text, SqlResult::kMaxCellBytes));
        return shown.size() < text.size() ? shown + "…" : shown;
    }

    SqlResult::Cell operator()(const SqlBlob& blob) const {
        return (*this)(hexOf(std::span(blob).first(std::min(blob.size(), SqlResult::kMaxCellBytes))));
    }
};

struct ToCsvCell {
    std::string operator()(std::monostate) const { return {}; }
    std::string operator()(auto number) const { return fmt::to_string(number); }
    std::string operator()(const std::string& text) const { return csvText(text); }
    std::string operator()(const SqlBlob& blob) const { return hexOf(blob); }
};

/// Adds a line of `columns` cells.
void appendLine(std::string& csv, std::size_t columns, const auto& cellAt) {
    for (std::size_t column = 0; column < columns; ++column) {
        const std::string cell = cellAt(column);
        csv += cell.empty() && columns == 1 ? "\"\"" : cell; // readers skip a blank line
        csv += column + 1 < columns ? ',' : '\n';
        if (csv.size() > kMaxQueryCsvBytes)
            throw InputError(localised("the result is larger than the limit of {} MB for an export",
                                       kMaxQueryCsvBytes / 1'000'000));
    }
}

} // namespace

std::optional<std::int64_t> SqlResult::runAt(std::size_t row) const {
    const auto* id = runColumn ? std::get_if<std::int64_t>(&rows.at(row)[*runColumn]) : nullptr;
    return id != nullptr ? std::optional(*id) : std::nullopt;
}

SqlResult runQuery(const std::filesystem::path& database, const std::string& sql,
                   const std::stop_token& stop) {
    ReadOnlyQuery query(database, sql, stop);
    SqlResult result{query.columns(), {}, false, findRunColumn(query.columns())};
    std::size_t bytes = 0;
    while (query.step()) {
        if (result.rows.size() == SqlResult::kMaxRows || bytes > SqlResult::kMaxBytes) {
            result.hasMoreRows = true;
            break;
        }
        std::vector<SqlResult::Cell>& row = result.rows.emplace_back(result.columns.size());
        for (std::size_t column = 0; column < row.size(); ++column) {
            row[column] = std::visit(ToShownCell(), query.value(column));
            const auto* text = std::get_if<std::string>(&row[column]);
            bytes += sizeof(SqlResult::Cell) + (text != nullptr ? text->size() : 0);
        }
    }
    return result;
}

std::int64_t exportQuery(const std::filesystem::path& database, const std::string& sql,
                         const std::filesystem::path& csv, const std::stop_token& stop) {
    if (std::error_code ignored; std::filesystem::equivalent(csv, database, ignored))
        throw InputError(localised("{}: this is the database itself; choose another file", textOf(csv)));

    ReadOnlyQuery query(database, sql, stop);
    const std::vector<std::string>& columns = query.columns();
    std::string text;
    appendLine(text, columns.size(), [&](std::size_t column) { return csvText(columns[column]); });
    std::int64_t rows = 0;
    for (; query.step(); ++rows)
        appendLine(text, columns.size(),
                   [&](std::size_t column) { return std::visit(ToCsvCell(), query.value(column)); });
    writeFileAtomically(csv, text);
    return rows;
}

std::vector<std::int64_t> runIdsOfQuery(const std::filesystem::path& database, const std::string& sql,
                                        const std::stop_token& stop) {
    ReadOnlyQuery query(database, sql, stop);
    const std::optional<std::size_t> column = findRunColumn(query.columns());
    if (!column)
        throw InputError(localised("the query must return a column named run or id"));
    std::set<std::int64_t> ids;
    while (query.step()) {
        if (const SqlValue id = query.value(*column); std::holds_alternative<std::int64_t>(id))
            ids.insert(std::get<std::int64_t>(id));
        if (ids.size() > kMaxQueryRunIds)
            throw InputError(
                localised("the query returns more than the limit of {}", counted(kMaxQueryRunIds, "run")));
    }
    return {ids.begin(), ids.end()};
}

std::string sqlLiteral(std::string_view text) {
    std::string literal = "'";
    for (const char letter : text)
        literal.append(letter == '\'' ? 2 : 1, letter);
    return literal + '\'';
}

} // namespace feelbench
