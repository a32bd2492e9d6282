#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

/// Numbers as spreadsheets write them. Each reader throws InputError, which quotes the text and says what
/// is wrong with it.
namespace feelbench::csv {

inline constexpr std::string_view kDigits = "0123456789";

inline bool isDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of(kDigits) == std::string_view::npos;
}

enum class DecimalMark { Point, Comma };

/// The mark that this number shows: "1,5" and "1.234.567" show a comma, but "12" and "1,234" nothing.
std::optional<DecimalMark> decimalMarkShownBy(std::string_view text);

/// Thousands may be grouped. `mark` only settles what the text itself leaves open.
double readNumber(std::string_view text, std::optional<DecimalMark> mark);
std::int64_t readWholeNumber(std::string_view text, std::optional<DecimalMark> mark);

/// A score may have a fraction, but "1,234" is whole unless `mark` says otherwise.
double readScore(std::string_view text, std::optional<DecimalMark> mark);

/// 1 or 0, true or false, yes or no.
bool readFlag(std::string_view text);

} // namespace feelbench::csv
