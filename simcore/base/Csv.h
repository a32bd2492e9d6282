#pragma once

#include <string>
#include <string_view>

namespace feelbench {

/// A spreadsheet runs a cell that starts with one of these as a formula, unless an apostrophe comes first.
/// The apostrophe is among them so that reading can always take exactly one off again.
inline constexpr std::string_view kCsvFormulaStarts = "=+-@\t\r'";

/// Text as one cell of a CSV file, such that it stays text. Numbers do not need this.
inline std::string csvText(std::string_view text) {
    std::string cell = !text.empty() && kCsvFormulaStarts.find(text[0]) != std::string_view::npos ? "'" : "";
    for (const char letter : text)
        cell.append(letter == '"' ? 2 : 1, letter);
    return cell.find_first_of("\",;\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

} // namespace feelbench
