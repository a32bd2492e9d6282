#include "app/core/csv/KeyedLines.h"

#include "app/core/csv/JsonLine.h"
#include "app/core/csv/Reader.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <algorithm>
#include <unordered_map>

namespace feelbench::csv {
namespace {

constexpr std::size_t kMostNames = 1000;
constexpr std::size_t kLongestName = 4096;
constexpr std::size_t kMostCells = 1'000'000'000;

/// The lines that may hold a run: neither blank, nor a comment, nor the bracket of an array of such lines.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}

    bool next() {
        while (!rest_.empty()) {
            ++number_;
            const auto* end =
                std::ranges::find_if(rest_, [](char byte) { return byte == '\n' || byte == '\r'; });
            text_ = {rest_.begin(), end};
            rest_ = {end, rest_.end()};
            isEnded_ = skipLineBreak(rest_);
            text_ = trimmed(text_.substr(text_.starts_with("\uFEFF") ? 3 : 0));
            if (!text_.empty() && !text_.starts_with('#') && text_ != "[" && text_ != "]")
                return true;
        }
        return false;
    }

    std::string_view text() const { return text_; }
    int number() const { return number_; }
    bool isEnded() const { return isEnded_; }

private:
    std::string_view rest_;
    std::string_view text_;
    int number_ = 0;
    bool isEnded_ = false;
};

bool isObject(std::string_view line) {
    return line.starts_with('{') && (trimmed(line.substr(1)).starts_with('"') || line == "{}");
}

void forEachPart(std::string_view line, const std::function<void(std::string_view)>& visit) {
    for (std::size_t start = 0; start < line.size();) {
        const std::size_t end = std::min(line.find('\t', start), line.size());
        if (const std::string_view part = trimmed(line.substr(start, end - start)); !part.empty())
            visit(part);
        start = end + 1;
    }
}

bool isPair(std::string_view part) {
    const std::size_t equals = part.find_first_of("=,;|\"");
    return equals > 0 && equals != std::string_view::npos && part[equals] == '=';
}

bool isMostlyPairs(std::string_view line) {
    int pairs = 0;
    int others = 0;
    forEachPart(line, [&](std::string_view part) { ++(isPair(part) ? pairs : others); });
    return pairs > 1 && pairs > others;
}

bool holdsForMostLines(std::string_view text, bool (*test)(std::string_view)) {
    constexpr int kLinesSearched = 100;
    int balance = 0;
    Lines lines(text);
    for (int count = 0; count < kLinesSearched && lines.next(); ++count)
        balance += test(lines.text()) ? 1 : -1;
    return balance > 0;
}

class TableWriter {
public:
    explicit TableWriter(KeyedTable& table) : table_(table) {}

    void startRow() {
        std::swap(columns_, columnsAbove_);
        columns_.clear();
        cells_.clear();
    }

    void add(const std::string& name, std::string_view text, bool isQuoted) {
        const auto [place, isNew] = columnByName_.try_emplace(name, table_.names.size());
        if (isNew && (table_.names.size() == kMostNames || name.size() > kLongestName))
            throw InputError(localised("there are more than {} names, or one is longer than {} bytes",
                                       kMostNames, kLongestName));
        if (isNew)
            table_.names.push_back(name);
        const std::size_t column = columns_.emplace_back(place->second);
        cells_.resize(std::max(cells_.size(), column + 1));
        if (!cells_[column].text.empty() && cells_[column].text != text)
            throw InputError(localised("{} has two values", inQuotes(name)));
        cells_[column] = {std::string(text), isQuoted};
    }

    /// Whether the row starts as the one above does, and has fewer values. Its last name may be incomplete.
    bool isCutShort() const {
        return columns_.size() < columnsAbove_.size() &&
               std::equal(columns_.begin(), columns_.end() - 1, columnsAbove_.begin());
    }

    void endRow(int line) {
        if ((table_.lines.size() + 1) * table_.names.size() > kMostCells)
            throw InputError(
                localised("lines times names is more than the limit of {}", fmt::group_digits(kMostCells)));
        for (const Cell& cell : cells_) {
            const std::string_view quote = cell.quoted ? "\"" : "";
            table_.rows += quote;
            for (const char byte : cell.text)
                table_.rows.append(byte == '"' ? 2 : 1, byte);
            table_.rows.append(quote) += KeyedTable::kDelimiter;
        }
        table_.rows += '\n';
        table_.lines.push_back(line);
    }

private:
    KeyedTable& table_;
    std::unordered_map<std::string, std::size_t> columnByName_;
    std::vector<Cell> cells_;
    std::vector<std::size_t> columns_; ///< In the line's order.
    std::vector<std::size_t> columnsAbove_;
};

void readObject(std::string_view line, TableWriter& writer) {
    line.remove_suffix(line.ends_with(',') ? 1 : 0);
    readJsonLine(line, [&](const std::string& path, std::string_view text) { writer.add(path, text, true); });
}

/// A part that is no pair, such as a time at the start of the line, is named by its place.
void readPairs(std::string_view line, TableWriter& writer) {
    int place = 0;
    forEachPart(line, [&](std::string_view part) {
        ++place;
        if (!isPair(part)) {
            writer.add(fmt::format("#{}", place), part, true);
            return;
        }
        const std::size_t equals = part.find('=');
        const std::string_view value = trimmed(part.substr(equals + 1));
        const bool hasQuotes = value.size() > 1 && value.starts_with('"') && value.ends_with('"');
        writer.add(std::string(trimmed(part.substr(0, equals))),
                   hasQuotes ? value.substr(1, value.size() - 2) : value, !meansMissing(value));
    });
}

/// Returns false for a last line that is cut short.
bool readLine(const Lines& line, bool isJson, TableWriter& writer) {
    try {
        writer.startRow();
        (isJson ? readObject : readPairs)(line.text(), writer);
        if (!isJson && !line.isEnded() && writer.isCutShort())
            return false;
        writer.endRow(line.number());
    } catch (const InputError& error) {
        if (isJson && !line.isEnded() && !isJsonDocument(line.text()))
            return false;
        throw InputError(localised("line {}: {}", line.number(), error.what()));
    }
    return true;
}

} // namespace

std::optional<KeyedTable> readKeyedLines(std::string_view text) {
    const bool isJson = holdsForMostLines(text, isObject);
    if (!isJson && isJsonDocument(text))
        throw InputError(localised(
            "this is one JSON document; a log needs one object on each line, as `jq -c '.[]'` writes"));
    if (!isJson && !holdsForMostLines(text, isMostlyPairs))
        return std::nullopt;

    KeyedTable table;
    TableWriter writer(table);
    std::vector<int> otherLines;
    for (Lines line(text); line.next();) {
        if (isJson ? !line.text().starts_with('{') : line.text().find('=') == std::string_view::npos)
            otherLines.push_back(line.number());
        else if (!readLine(line, isJson, writer))
            table.warnings.push_back(
                {localised("line {}, the last, is cut short and is left out", line.number())});
    }
    if (!otherLines.empty())
        table.warnings.push_back(
            {localised("left out for being in another form than the rest: {}, from line {} on",
                       counted(std::ssize(otherLines), "line"), otherLines.front())});
    return table;
}

} // namespace feelbench::csv
