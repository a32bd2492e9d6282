#pragma once

#include <cstdint>

namespace feelbench {

/// Measures the work that its thread does from the moment that it is made. Unlike a clock it reads the same
/// on every machine, so a search may stop by it and still give the same result.
///
/// Loops whose length depends on a game's values add to it. A unit is about as long as one random draw.
class WorkMeter {
public:
    static void add(std::int64_t units) { total() += units; }

    std::int64_t spent() const { return total() - start_; }

private:
    static std::int64_t& total() {
        thread_local std::int64_t units = 0;
        return units;
    }

    std::int64_t start_ = total();
};

} // namespace feelbench
