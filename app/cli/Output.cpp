#include "app/cli/Output.h"

#include <fmt/format.h>

namespace feelbench::cli {

void print(const Json& object) {
    fmt::print("{}\n", object.dump(2, ' ', false, Json::error_handler_t::replace));
}

void print(const Table& rows) {
    const auto lettersIn = [](const std::string& text) {
        return static_cast<std::size_t>(
            std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
    };
    // A row's last cell is not padded, so it does not widen its column either.
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], lettersIn(row[column]));
    }
    for (const auto& row : rows) {
        for (std::size_t column = 0; column + 1 < row.size(); ++column)
            fmt::print("{:{}}", row[column], widths[column] + 2);
        fmt::print("{}\n", row.empty() ? "" : row.back());
    }
}

void warn(std::string_view message) {
    fmt::print(stderr, "feelbench-cli: warning: {}\n", message);
}

} // namespace feelbench::cli
