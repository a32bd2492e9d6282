#include "app/core/csv/Dates.h"

#include "app/core/csv/Problem.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"

#include <array>
#include <chrono>
#include <cmath>

namespace feelbench::csv {
namespace {

class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    bool atEnd() const { return rest_.empty(); }
    std::string_view rest() const { return rest_; }

    std::string_view take(std::string_view letters) {
        const std::string_view taken = rest_.substr(0, rest_.find_first_not_of(letters));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool skip(std::string_view word) {
        const bool found = rest_.starts_with(word);
        rest_.remove_prefix(found ? word.size() : 0);
        return found;
    }

    std::string_view digits() { return take("0123456789"); }
    std::string_view word() { return take("abcdefghijklmnopqrstuvwxyz"); }

private:
    std::string_view rest_;
};

/// -1 unless it is one to four digits.
int numberOf(std::string_view digits) {
    return digits.size() > 4 ? -1 : static_cast<int>(parseNumber(digits).value_or(-1));
}

int monthNamed(std::string_view word) {
    constexpr std::array<std::string_view, 12> kMonths{"january",   "february", "march",    "april",
                                                       "may",       "june",     "july",     "august",
                                                       "september", "october",  "november", "december"};
    for (int month = 0; month < 12; ++month)
        if (word.size() >= 3 && kMonths.at(month).starts_with(word))
            return month + 1;
    return -1;
}

struct WrittenDate {
    int year = -1;
    int month = -1;
    int day = -1;
    bool couldSwap = false; ///< Day and month were two numbers before the year, and are taken in that order.
    bool isChinese = false; ///< It ends in a word, so a time may follow without a blank.
};

int yearOf(std::string_view digits) {
    const int year = numberOf(digits);
    return year >= 0 && digits.size() == 2 ? 2000 + year : year;
}

/// "2024年1月31日", from the month on.
WrittenDate scanRestOfChineseDate(Scanner& scanner, std::string_view year) {
    const auto numberBefore = [&scanner](std::string_view unit) {
        const int number = numberOf(scanner.digits());
        return scanner.skip(unit) ? number : -1;
    };
    return {.year = yearOf(year), .month = numberBefore("月"), .day = numberBefore("日"), .isChinese = true};
}

WrittenDate scanDate(Scanner& scanner) {
    std::array<std::string_view, 3> parts;
    for (std::string_view& part : parts) {
        scanner.take("-/., ");
        part = scanner.digits();
        if (scanner.skip("年"))
            return scanRestOfChineseDate(scanner, part);
        if (part.empty())
            part = scanner.word();
    }
    const auto [first, second, third] = parts;
    if (first.size() == 4 && numberOf(first) > 0)
        return {numberOf(first), std::max(numberOf(second), monthNamed(second)), numberOf(third)};
    const int year = yearOf(third);
    if (monthNamed(first) > 0)
        return {year, monthNamed(first), numberOf(second)};
    if (monthNamed(second) > 0)
        return {year, monthNamed(second), numberOf(first)};
    return {year, numberOf(second), numberOf(first), true};
}

/// Milliseconds since midnight.
std::optional<std::int64_t> scanTime(Scanner& scanner) {
    const bool saysAfternoon = scanner.skip("下午");
    const bool saysHalfOfDay = saysAfternoon || scanner.skip("上午");
    scanner.take(" ");
    int hours = numberOf(scanner.digits());
    const int minutes = scanner.skip(":") ? numberOf(scanner.digits()) : -1;
    const int seconds = scanner.skip(":") ? numberOf(scanner.digits()) : 0;
    const bool hasFraction = scanner.skip(".") || scanner.skip(",");
    const int milliseconds = hasFraction ? numberOf((std::string(scanner.digits()) + "000").substr(0, 3)) : 0;
    scanner.take(" \u00A0\u202F");
    if (const bool afternoon = saysAfternoon || scanner.skip("pm");
        afternoon || saysHalfOfDay || scanner.skip("am"))
        hours = hours >= 1 && hours <= 12 ? hours % 12 + (afternoon ? 12 : 0) : -1;
    if (hours < 0 || hours > 23 || minutes < 0 || minutes > 59 || seconds < 0 || seconds > 60)
        return std::nullopt;
    return ((hours * 60 + minutes) * 60 + seconds) * 1000 + milliseconds;
}

/// Milliseconds ahead of UTC.
std::optional<std::int64_t> scanZone(Scanner& scanner) {
    scanner.take(" ");
    if (scanner.skip("z"))
        return 0;
    if (!scanner.skip("utc"))
        scanner.skip("gmt");
    const bool behind = scanner.skip("-");
    if (!behind && !scanner.skip("+"))
        return 0;
    const std::string_view digits = scanner.digits();
    const int hours = numberOf(digits.substr(0, 2));
    int minutes = digits.size() > 2 ? numberOf(digits.substr(2)) : 0;
    if (scanner.skip(":"))
        minutes = numberOf(scanner.digits());
    if (hours < 0 || hours > 14 || minutes < 0 || minutes > 59)
        return std::nullopt;
    return (hours * 60 + minutes) * (behind ? -60'000 : 60'000);
}

std::int64_t startOf(std::chrono::year_month_day day) {
    return std::chrono::milliseconds(std::chrono::sys_days(day).time_since_epoch()).count();
}

/// Days, seconds, or milli-, micro- or nanoseconds. The ranges do not overlap, and each covers 1973 to 2100.
std::optional<std::int64_t> fromCount(double count) {
    constexpr double kSpreadsheetDayOf1970 = 25'569;
    if (count >= kSpreadsheetDayOf1970 && count < 1e5)
        return std::llround((count - kSpreadsheetDayOf1970) * 86'400'000);
    if (count >= 1e8 && count < 1e13)
        return std::llround(count < 1e10 ? count * 1000 : count);
    if (count >= 1e14 && count < 1e16)
        return std::llround(count / 1e3);
    if (count >= 1e17 && count < 1e19)
        return std::llround(count / 1e6);
    return std::nullopt;
}

/// "2024-01-31 18:30:00z" for "20240131t183000z" or "20240131183000". Any other text stays as it is.
std::string withSeparators(const std::string& text) {
    Scanner scanner(text);
    std::string digits(scanner.digits());
    if (digits.size() == 8 && !scanner.take("t_- ").empty())
        digits += scanner.digits();
    const bool hasTime = digits.size() == 12 || digits.size() == 14 || digits.size() == 17;
    if (!(digits.starts_with("19") || digits.starts_with("20")) ||
        (!hasTime && digits.size() != 8 && digits.size() != 10))
        return text;
    const bool isUnixTime = digits.size() == 10 ? !scanner.rest().starts_with(':') // unlike "20240131 18:30"
                                                : digits.substr(4, 2) < "01" || digits.substr(4, 2) > "12";
    if (isUnixTime)
        return text;
    for (const auto& [place, separator] :
         {std::pair(14U, "."), {12U, ":"}, {10U, ":"}, {8U, " "}, {6U, "-"}, {4U, "-"}})
        if (place < digits.size())
            digits.insert(place, separator);
    return digits.append(scanner.rest());
}

/// As in "wed, 31 jan 2024".
void skipWeekday(Scanner& scanner) {
    for (const std::string_view day : {"mon", "tue", "wed", "thu", "fri", "sat", "sun"})
        if (scanner.skip(day))
            scanner.word();
}

} // namespace

std::optional<DateOrder> dateOrderShownBy(std::string_view text) {
    Scanner scanner(text);
    const WrittenDate date = scanDate(scanner);
    if (!date.couldSwap || date.year < 0 || date.day < 0 || date.month < 0)
        return std::nullopt;
    if (date.month > 12)
        return DateOrder::MonthFirst;
    const bool hasDots =
        text.substr(0, 3).find('.') != std::string_view::npos; // no country writes 01.25.2024
    return date.day > 12 || hasDots ? std::optional(DateOrder::DayFirst) : std::nullopt;
}

std::int64_t readDate(std::string_view text, std::optional<DateOrder> order) {
    const std::string lower = withSeparators(lowerCase(text));
    if (const auto moment = fromCount(parseNumber(lower).value_or(0)))
        return *moment;

    Scanner scanner(lower);
    skipWeekday(scanner);
    WrittenDate date = scanDate(scanner);
    if (const auto shown = dateOrderShownBy(lower))
        order = shown;
    if (date.couldSwap && order == DateOrder::MonthFirst)
        std::swap(date.day, date.month);
    const bool hasTime = !scanner.take("t, _(").empty() || (date.isChinese && !scanner.atEnd());
    const auto time = hasTime ? scanTime(scanner) : std::optional<std::int64_t>(0);
    const auto zone = scanZone(scanner);
    scanner.skip(")");

    const auto day = std::chrono::year(date.year) / date.month / date.day;
    const bool inRange = date.year >= 1900 && date.month <= 12 && date.day <= 31; // chrono keeps only a byte
    if (!inRange || !day.ok() || !time || !zone || !scanner.atEnd())
        throw InputError(
            localised("{} is not a date such as 2024-01-31 or 2024-01-31T18:30:00Z", inQuotes(text)));
    if (date.couldSwap && !order && date.day != date.month)
        throw ProblemError(
            {localised("{} could have the day or the month first; choose the order", inQuotes(text)),
             "--dates dmy or mdy", true});
    const std::int64_t moment = startOf(day) + *time - *zone;
    if (moment < startOf(std::chrono::year(1900) / 1 / 1) ||
        moment >= startOf(std::chrono::year(10'000) / 1 / 1))
        throw InputError(localised("{} is not in the years 1900 to 9999", inQuotes(text)));
    return moment;
}

} // namespace feelbench::csv
