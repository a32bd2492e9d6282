#pragma once

#include <cstdint>

namespace feelbench {

/// As much of a finished run as statistics need, small enough to hold a million of.
struct RunSample {
    std::int64_t id = 0; ///< In the database.
    double duration = 0; ///< s
    float distance = 0;
    float angle = 0;
    std::int32_t score = 0;
    std::uint16_t outcome = 0; ///< An index into the outcome names that came with it.
    bool died = false;
    bool edited = false;
};

} // namespace feelbench
