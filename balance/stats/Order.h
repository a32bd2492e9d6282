#pragma once

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace feelbench {

/// 0 to `count` − 1 in order of `keyOf(index)`. Sorting the keys beside them spares a cache miss a
/// comparison.
template <class KeyOf>
std::vector<std::uint32_t> orderBy(std::size_t count, KeyOf keyOf) {
    struct Keyed {
        decltype(keyOf(0)) key;
        std::uint32_t index;
    };
    std::vector<Keyed> keyed;
    keyed.reserve(count);
    for (std::uint32_t index = 0; index < count; ++index)
        keyed.push_back({keyOf(index), index});
    boost::sort::pdqsort_branchless(keyed.begin(), keyed.end(),
                                    [](const Keyed& a, const Keyed& b) { return a.key < b.key; });
    std::vector<std::uint32_t> order(count);
    std::ranges::transform(keyed, order.begin(), &Keyed::index);
    return order;
}

} // namespace feelbench
