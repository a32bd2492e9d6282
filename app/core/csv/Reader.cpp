#include "app/core/csv/Reader.h"

#include "simcore/base/Csv.h"
#include "simcore/base/InputError.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <algorithm>
#include <array>

namespace feelbench::csv {
namespace {

constexpr std::size_t kMaxCells = 16'384; // as in Excel

int lineBreaksIn(std::string_view text) {
    int breaks = 0;
    for (std::size_t i = 0; i < text.size(); ++i)
        breaks += text[i] == '\n' || (text[i] == '\r' && text.substr(i + 1, 1) != "\n") ? 1 : 0;
    return breaks;
}

} // namespace

bool meansMissing(std::string_view text) {
    constexpr std::array<std::string_view, 10> kWords{"NA",   "N/A", "n/a", "#N/A", "NULL",
                                                      "null", "NaN", "nan", "\\N",  "-"};
    return std::ranges::find(kWords, text) != kWords.end();
}

std::string_view unguarded(std::string_view text) {
    const bool isGuarded =
        text.size() > 1 && text[0] == '\'' && kCsvFormulaStarts.find(text[1]) != std::string_view::npos;
    return text.substr(isGuarded ? 1 : 0);
}

bool skipLineBreak(std::string_view& text) {
    // The first is what a CRLF becomes when Windows translates it once more.
    for (const std::string_view lineBreak : {"\r\r\n", "\r\n", "\n", "\r"}) {
        if (text.starts_with(lineBreak)) {
            text.remove_prefix(lineBreak.size());
            return true;
        }
    }
    return false;
}

std::size_t Row::filledCells() const {
    return std::ranges::count_if(cells, [](const Cell& cell) { return !cell.text.empty(); });
}

std::size_t Row::width() const {
    std::size_t count = cells.size();
    while (count > 0 && cells[count - 1].text.empty())
        --count;
    return count;
}

bool Reader::next(Row& row) {
    skip("\xEF\xBB\xBF");                 // each part of an appended log may have a BOM of its own
    if (rest_.empty() || rest_ == "\x1A") // DOS's end of file
        return false;

    row.line = line_++;
    std::size_t count = 0;
    bool closed = true;
    do {
        if (count == kMaxCells)
            throw InputError(localised("line {} has more than the limit of {} cells", row.line, kMaxCells));
        if (count == row.cells.size())
            row.cells.emplace_back();
        closed = readCell(row.cells[count++]);
    } while (skip({&delimiter_, 1}));
    row.cells.resize(count);

    if (skipLineBreak(rest_))
        row.end = Row::End::LineBreak;
    else
        row.end = closed ? Row::End::EndOfFile : Row::End::OpenQuote;
    return true;
}

bool Reader::skip(std::string_view text) {
    const bool found = rest_.starts_with(text);
    rest_.remove_prefix(found ? text.size() : 0);
    return found;
}

bool Reader::readCell(Cell& cell) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
    cell.text.clear();
    cell.quoted = skip("\"");
    if (cell.quoted && !readQuoted(cell.text))
        return false;
    const auto endsCell = [this](char letter) {
        return letter == delimiter_ || letter == '\n' || letter == '\r';
    };
    const std::size_t length = std::ranges::find_if(rest_, endsCell) - rest_.begin();
    cell.text += trimmed(rest_.substr(0, length));
    rest_.remove_prefix(length);
    return true;
}

bool Reader::readQuoted(std::string& text) {
    for (;; text += '"') {
        const std::string_view part = rest_.substr(0, rest_.find('"'));
        text += part;
        line_ += lineBreaksIn(part);
        rest_.remove_prefix(part.size());
        if (!skip("\""))
            return false;
        if (!skip("\""))
            return true;
    }
}

} // namespace feelbench::csv
