#pragma once

#include <chrono>
#include <span>
#include <string>
#include <string_view>

/// Pieces of text that verdicts, captions and reports share, in the person's language.
namespace feelbench {

/// With a space between them, except after a full-width stop, which brings its own.
std::string joinedSentences(std::span<const std::string> sentences);

/// With semicolons between them.
std::string joinedClauses(std::span<const std::string> clauses);

/// Four significant digits, but every digit of a whole part, and never an exponent for a large number.
std::string briefNumber(double value);

/// What the name of a bot with unsaved edits ends in. It is stored with the runs, so never translated.
inline constexpr std::string_view kEditedMark = " (edited)";

/// For running text. The names of the shipped bots are words, and are translated.
std::string shownNameOfBot(std::string_view name);

/// "casual bot".
std::string botLabel(std::string_view name);

/// "p = 0.669", or "p < 0.001".
std::string describeChance(double p);

using Timestamp = std::chrono::sys_time<std::chrono::milliseconds>;

inline Timestamp timestampOf(std::int64_t millisecondsSince1970) {
    return Timestamp(std::chrono::milliseconds(millisecondsSince1970));
}

/// "2026-01-01 to 2026-01-31" in UTC, or the one day.
std::string describeDays(Timestamp first, Timestamp last);

/// "2026-01-31" for the start of a day in UTC, or else "2026-01-31 18:30:00 UTC".
std::string describeTime(Timestamp time);

/// "χ² = 3.20 on 5 degrees of freedom, p = 0.669".
std::string describeChiSquare(double chiSquare, int freedom, double p);

} // namespace feelbench
