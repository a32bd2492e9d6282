#include "app/core/csv/Durations.h"

#include "app/core/csv/Problem.h"
#include "simcore/base/Ascii.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "simcore/files/Unicode.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

namespace feelbench::csv {
namespace {

using namespace std::chrono_literals;

struct UnitNames {
    TimeUnit unit;
    std::vector<std::string_view>
        brief; ///< These mean other things too, as in "min_time". The symbol is first.
    std::vector<std::string_view> plain;
    std::vector<std::string_view> chinese{}; ///< No blank comes before these.
};

const std::array<UnitNames, 7> kUnits{{
    {1ns, {"ns", "nanosecond"}, {"nanos", "nanoseconds"}},
    {1us, {"us", "µs", "μs", "microsecond"}, {"usec", "micros", "microseconds"}, {"微秒"}},
    {1ms,
     {"ms", "milli", "millisecond"},
     {"msec", "msecs", "millis", "millisec", "millisecs", "milliseconds"},
     {"毫秒"}},
    {1s, {"s", "sec", "second"}, {"secs", "seconds"}, {"秒", "秒钟"}},
    {1min, {"min", "minute", "分"}, {"mins", "minutes"}, {"分钟"}},
    {1h, {"h", "hr", "hour", "时"}, {"hrs", "hours"}, {"小时"}},
    {24h, {"d", "day", "天"}, {"days"}},
}};

/// In lower case: "playTime (ms)" has "play", "time" and "ms".
std::vector<std::string> wordsOf(std::string_view header) {
    std::vector<std::string> words;
    char previous = ' ';
    const auto isInWord = [](char byte) { return ascii::isLetterOrDigit(byte) || !ascii::contains(byte); };
    for (const char byte : narrowed(header)) {
        const bool isHump = byte >= 'A' && byte <= 'Z' && previous >= 'a' && previous <= 'z';
        if (isInWord(byte) && (isHump || !isInWord(previous)))
            words.emplace_back();
        if (isInWord(byte))
            words.back() += byte;
        previous = byte;
    }
    std::ranges::transform(words, words.begin(), lowerCase);
    return words;
}

double secondsIn(double count, TimeUnit unit) {
    return unit < 1s ? count / static_cast<double>(1s / unit) : count * static_cast<double>(unit / 1s);
}

/// M:SS or H:MM:SS. If the unit is hours, two parts are H:MM.
std::optional<double> parseClock(std::string_view text, TimeUnit unit) {
    const auto colons = std::ranges::count(text, ':');
    double minutes = 0;
    if (const std::size_t dot = text.find('.'); colons == 2 && dot < text.find(':')) { // .NET's D.HH:MM:SS
        const auto time = parseClock(text.substr(dot + 1), unit);
        const auto days = isDigits(text.substr(0, dot)) ? parseNumber(text.substr(0, dot)) : std::nullopt;
        return time && days ? std::optional(secondsIn(*days, 24h) + *time) : std::nullopt;
    }
    for (bool isFirst = true; text.find(':') != std::string_view::npos; isFirst = false) {
        const std::string_view part = text.substr(0, text.find(':'));
        const double count = parseNumber(part).value_or(-1);
        if (!isDigits(part) || count < 0 || (!isFirst && count >= 60))
            return std::nullopt;
        minutes = minutes * 60 + count;
        text.remove_prefix(part.size() + 1);
    }
    std::string last(text);
    std::ranges::replace(last, ',', '.');
    const std::string_view whole = text.substr(0, last.find('.'));
    const std::optional<double> seconds = parseNumber(last);
    if (colons > 2 || whole.size() != 2 || !isDigits(whole) || !seconds || *seconds >= 60)
        return std::nullopt;
    return (minutes * 60 + *seconds) * (colons == 1 && unit == 1h ? 60 : 1);
}

/// Takes the front of `text` up to `end`, without the blanks and the comma that may follow it.
std::string_view takeUpTo(std::string_view& text, std::size_t end) {
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(taken.size());
    return taken.substr(0, taken.find_last_not_of(", ") + 1);
}

/// Numbers with ever smaller units, of which the last may be a clock.
std::optional<double> parseSpelt(std::string_view written, std::optional<DecimalMark> mark) {
    std::string lower = lowerCase(written);
    if (lower.starts_with('p')) { // ISO 8601, where an M before the T is months
        const std::size_t time = lower.find('t');
        if (lower.find('m') < time)
            return std::nullopt;
        lower = lower.substr(1, time - 1) + (time == std::string_view::npos ? "" : lower.substr(time + 1));
    }
    std::optional<double> sum;
    TimeUnit larger = TimeUnit::max();
    for (std::string_view rest = lower; !rest.empty();) {
        const std::string_view number = takeUpTo(rest, rest.find_first_not_of("0123456789.,: "));
        const std::string_view word = takeUpTo(rest, rest.find_first_of(kDigits));
        const bool isClock = number.find(':') != std::string_view::npos;
        std::optional<TimeUnit> unit = word == "m" ? 1min : unitNamed(word);
        if (isClock && word.empty())
            unit = 1s;
        if (number.empty() || !unit || *unit >= larger || (isClock && !rest.empty()))
            return std::nullopt;
        const auto seconds = isClock ? parseClock(number, *unit) : secondsIn(readNumber(number, mark), *unit);
        if (!seconds)
            return std::nullopt;
        sum = sum.value_or(0) + *seconds;
        larger = *unit;
    }
    return sum;
}

std::optional<double> parseDuration(std::string_view text, std::optional<DecimalMark> mark, TimeUnit unit) {
    if (text.find_first_not_of("0123456789.,:") == std::string_view::npos &&
        text.find(':') != std::string_view::npos)
        return parseClock(text, unit);
    return parseSpelt(text, mark);
}

} // namespace

std::optional<TimeUnit> unitNamed(std::string_view word) {
    for (const UnitNames& names : kUnits)
        for (const auto* list : {&names.brief, &names.plain, &names.chinese})
            if (std::ranges::count(*list, word) > 0)
                return names.unit;
    return std::nullopt;
}

std::string_view symbolOf(TimeUnit unit) {
    return std::ranges::find(kUnits, unit, &UnitNames::unit)->brief.front();
}

TimeUnit unitOfHeader(std::string_view header) {
    std::vector<std::string> words = wordsOf(header);
    words.erase(std::ranges::find(words, "per"), words.end());
    if (words.empty())
        return 1s;
    const auto hasWord = [&words](std::string_view word) { return std::ranges::count(words, word) > 0; };
    if (hasWord("mm") || hasWord("ss")) // "time (h:mm:ss)" gives the form of a clock
        return hasWord("ss") || !(hasWord("h") || hasWord("hh")) ? TimeUnit(1s) : 1h;
    // Days are left out, as they mostly name a period: "playtime_7_days".
    if (const auto unit = unitNamed(words.back()); unit && unit != 24h)
        return *unit;
    for (const UnitNames& names : std::span(kUnits).first(kUnits.size() - 1)) {
        const auto endsHeader = [&words](std::string_view name) { return words.back().ends_with(name); };
        if (std::ranges::any_of(names.plain, hasWord) || std::ranges::any_of(names.plain, endsHeader) ||
            std::ranges::any_of(names.chinese, endsHeader))
            return names.unit;
    }
    return hasWord("ms") || hasWord("durationms") || hasWord("timems") ? TimeUnit(1ms) : 1s;
}

bool namesOtherUnit(std::string_view header) {
    constexpr auto kOthers =
        std::to_array<std::string_view>({"frames", "ticks", "steps", "turns", "moves", "m", "days", "weeks"});
    const std::vector<std::string> words = wordsOf(header);
    return unitOfHeader(header) == 1s && std::ranges::find_first_of(words, kOthers) != words.end();
}

double readDuration(std::string_view text, std::optional<DecimalMark> mark, TimeUnit unit) {
    constexpr double kLongest = 1e7;
    double seconds = 0;
    if (text.find(':') == std::string_view::npos && text.find_last_of("0123456789.") == text.size() - 1)
        seconds = secondsIn(readNumber(text, mark), unit);
    else if (const std::optional<double> parsed = parseDuration(text, mark, unit))
        seconds = std::round(*parsed * 1e9) / 1e9; // so that 1:05.3 ties with 65.3
    else
        throw InputError(localised("{} is not a time such as 83.5, 1:23 or 1m 23s", inQuotes(text)));
    if (seconds < 0 || seconds > kLongest)
        throw ProblemError({localised("{} is not from 0 to 10,000,000 seconds", inQuotes(text)),
                            seconds > 0 && unit == 1s ? "--unit ms" : ""});
    return seconds;
}

} // namespace feelbench::csv
