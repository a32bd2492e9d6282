#include "balance/playtest/Schedule.h"

#include "simcore/base/Draw.h"

#include <algorithm>
#include <numeric>

namespace feelbench::playtest {
namespace {

enum class Purpose { Seats, Order, Level };

/// Any of them can be typed into the window.
constexpr float kSeeds = 999'000;

/// 0 to `count` - 1. Unlike std::shuffle, it is the same with every standard library.
std::vector<int> shuffled(int count, Draw draw) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [draw](int index) { return draw.at(index).uniform(); });
    return order;
}

/// The arms sit in a ring, and each is followed by the one `gap` seats on.
void addLap(std::vector<Pair>& pairs, const std::vector<int>& ring, int gap, Draw draw) {
    const int arms = static_cast<int>(ring.size());
    // Straight across the ring, the same arms meet twice. Half of such a lap has every arm once, and so can
    // have a level of its own.
    const int stretch = 2 * gap == arms ? gap : arms;
    for (int start = 0; start < arms; start += stretch) {
        const Seed seed = 1 + static_cast<Seed>(draw.at(Purpose::Level).at(start).between(0, kSeeds));
        for (const int seat : shuffled(stretch, draw.at(Purpose::Order).at(start)))
            pairs.push_back({{ring[start + seat], ring[(start + seat + gap) % arms]}, seed});
    }
}

} // namespace

std::vector<Pair> schedule(int arms, int pairs, std::uint64_t shuffle) {
    std::vector<Pair> order;
    for (int cycle = 0; arms > 1 && std::ssize(order) < pairs; ++cycle) {
        const Draw draw = Draw(shuffle).at(cycle);
        const std::vector<int> ring = shuffled(arms, draw.at(Purpose::Seats));
        for (int gap = 1; gap < arms; ++gap)
            addLap(order, ring, gap, draw.at(Purpose::Order).at(gap));
    }
    order.resize(std::min<std::size_t>(order.size(), pairs));
    return order;
}

} // namespace feelbench::playtest
