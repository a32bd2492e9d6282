#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace feelbench::cli {

/// The runs must meet every condition that is given. With none, all are chosen.
struct EventsArguments {
    std::string database;
    std::vector<std::int64_t> runs;
    std::string preset;
    std::string player;
    std::int64_t limit = 0; ///< Only the latest so many, or 0 for all.
    bool json = false;
};

int run(const EventsArguments& arguments);

} // namespace feelbench::cli
