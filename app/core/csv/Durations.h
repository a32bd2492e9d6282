#pragma once

#include "app/core/csv/Numbers.h"

#include <chrono>

namespace feelbench::csv {

using TimeUnit = std::chrono::nanoseconds;

/// From a word in lower case, such as "ms", "hours" or "秒".
std::optional<TimeUnit> unitNamed(std::string_view word);

/// "ms", "s", "min", "h" and so on.
std::string_view symbolOf(TimeUnit unit);

/// The unit that a header names, as "duration_ms", "playtimeHours" and "minutes played" do. Else seconds.
TimeUnit unitOfHeader(std::string_view header);

/// Whether it seems to name a unit that `unitOfHeader` does not take, such as frames.
bool namesOtherUnit(std::string_view header);

/// Seconds, from a number of `unit`, from M:SS or H:MM:SS, or from a time that spells its units out, as in
/// "1m 23s", "PT1M23S" and "0 days 00:01:23". Throws InputError, which quotes the text.
double readDuration(std::string_view text, std::optional<DecimalMark> mark,
                    TimeUnit unit = std::chrono::seconds(1));

} // namespace feelbench::csv
