#include "app/core/csv/Numbers.h"

#include "app/core/csv/Problem.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace feelbench::csv {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr double kLargestExact = 1e15;

/// Whether the separator from `start` to `end` has one to three digits before it, and three after it.
bool groupsThousands(std::string_view text, std::size_t start, std::size_t end) {
    const std::size_t before = start - (text.substr(0, start).find_last_not_of(kDigits) + 1);
    const std::size_t after = std::min(text.find_first_not_of(kDigits, end), text.size()) - end;
    return before >= 1 && before <= 3 && after == 3;
}

std::optional<double> parseWith(std::string_view text, DecimalMark mark) {
    const char decimal = mark == DecimalMark::Point ? '.' : ',';
    const std::array<std::string_view, 6> separators{
        mark == DecimalMark::Point ? "," : ".", " ", "'", "’", "\u00A0", "\u202F"};
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto* separator = std::ranges::find_if(separators, [&](std::string_view candidate) {
            return text[at] == candidate[0] && text.substr(at).starts_with(candidate);
        });
        if (separator == separators.end())
            plain += text[at] == decimal ? '.' : text[at];
        else if (groupsThousands(text, at, at + separator->size()) && plain.find('.') == kNone)
            at += separator->size() - 1;
        else
            return std::nullopt;
    }
    return parseNumber(plain);
}

/// "1,234" is whole only if the comma groups thousands. "1,000" is whole either way.
std::optional<DecimalMark> markThatLeavesWhole(std::string_view text) {
    if (text.ends_with("000"))
        return std::nullopt;
    return text.find(',') == kNone ? DecimalMark::Comma : DecimalMark::Point;
}

} // namespace

std::optional<DecimalMark> decimalMarkShownBy(std::string_view text) {
    const std::size_t last = text.find_last_of(".,");
    if (last == kNone)
        return std::nullopt;
    const bool isPoint = text[last] == '.';
    if (text.find(text[last]) != last)
        return isPoint ? DecimalMark::Comma : DecimalMark::Point;
    const std::size_t first = text.find_first_of(kDigits);
    const bool couldGroup =
        first < last && text[first] != '0' && isDigits(text.substr(first, last - first)) &&
        groupsThousands(text, last, last + 1) && text.find_first_of("eE", last) != last + 4;
    if (couldGroup)
        return std::nullopt;
    return isPoint ? DecimalMark::Point : DecimalMark::Comma;
}

double readNumber(std::string_view text, std::optional<DecimalMark> mark) {
    if (const auto shown = decimalMarkShownBy(text))
        mark = shown;
    const std::optional<double> value = parseWith(text, mark.value_or(DecimalMark::Point));
    if (!value)
        throw InputError(localised("{} is not a number", inQuotes(text)));
    if (!mark && text.find_first_of(".,") != kNone)
        throw ProblemError(
            {localised("{} could have decimals or thousands; choose the decimal mark", inQuotes(text)),
             "--decimal point or comma", true});
    return *value;
}

std::int64_t readWholeNumber(std::string_view text, std::optional<DecimalMark> mark) {
    std::int64_t exact = 0; // a double would round a long seed
    const char* end = text.data() + text.size();
    if (const auto read = std::from_chars(text.data(), end, exact); read.ec == std::errc() && read.ptr == end)
        return exact;

    const double value = readNumber(text, mark ? mark : markThatLeavesWhole(text));
    if (value != std::floor(value))
        throw InputError(localised("{} is not a whole number", inQuotes(text)));
    if (std::abs(value) > kLargestExact)
        throw InputError(localised("{} is too large", inQuotes(text)));
    return static_cast<std::int64_t>(value);
}

double readScore(std::string_view text, std::optional<DecimalMark> mark) {
    const double score = readNumber(text, mark ? mark : markThatLeavesWhole(text));
    if (std::abs(score) > kLargestExact)
        throw InputError(localised("{} is too large", inQuotes(text)));
    return score;
}

bool readFlag(std::string_view text) {
    using Words = std::array<std::string_view, 11>;
    constexpr Words kYes{"1", "true", "t", "yes", "y", "wahr", "vrai", "verdadero", "ja", "是", "真"};
    constexpr Words kNo{"0", "false", "f", "no", "n", "falsch", "faux", "falso", "nein", "否", "假"};
    const std::string word = lowerCase(text);
    if (std::ranges::count(kYes, word) > 0 || parseNumber(word) == 1)
        return true;
    if (std::ranges::count(kNo, word) > 0 || parseNumber(word) == 0)
        return false;
    throw InputError(localised("{} is neither 1 nor 0", inQuotes(text)));
}

} // namespace feelbench::csv
