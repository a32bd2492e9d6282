#pragma once

#include "simcore/run/Simulation.h"

#include <array>
#include <vector>

namespace feelbench::playtest {

/// Two rounds on one level, after which the player says which felt better.
struct Pair {
    std::array<int, 2> arms{}; ///< In the order of play.
    Seed seed = 0;

    bool operator==(const Pair&) const = default;
};

/// After any multiple of this many pairs, each arm has met each other equally often in each order, and all
/// arms have played the same seeds equally often.
constexpr int pairsPerCycle(int arms) {
    return arms * (arms - 1);
}

/// The order for one sitting. It is made of laps, in each of which every arm goes first once and second once,
/// so a sitting that stops early is out of balance by less than a lap. No seed is `kPracticeSeed`.
std::vector<Pair> schedule(int arms, int pairs, std::uint64_t shuffle);

inline constexpr Seed kPracticeSeed = 0;

} // namespace feelbench::playtest
