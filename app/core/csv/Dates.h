#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace feelbench::csv {

enum class DateOrder { DayFirst, MonthFirst };

/// The order that this date shows: "25/01/2024" does, but "01/02/2024" and "2024-01-25" do not.
std::optional<DateOrder> dateOrderShownBy(std::string_view text);

/// Milliseconds since 1970, from a date with an optional time and zone, or from Unix time. UTC is the
/// default. Throws InputError, which quotes the text and says what is wrong with it.
std::int64_t readDate(std::string_view text, std::optional<DateOrder> order);

} // namespace feelbench::csv
