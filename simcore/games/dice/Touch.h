#pragma once

#include "simcore/games/dice/Die.h"

#include <span>

namespace feelbench::dice {

enum class Surface : std::uint8_t { Table, Fence, Die };

/// A point where a die touches something, or is about to.
struct Touch {
    Vec3 point{0, 0, 0};
    Vec3 normal{0, 1, 0}; ///< The way that it pushes `die`.
    float gap = 0;        ///< m, and never negative
    Surface surface = Surface::Table;
    std::uint8_t die = 0;
    std::uint8_t other = 0; ///< If the surface is a die.
};

/// A list that never allocates. What does not fit is left out.
template <class Item>
class TouchList {
public:
    static constexpr std::size_t kCapacity = 96; ///< Six dice heaped in a corner use about half.

    void clear() { count_ = 0; }
    void add(const Item& item) {
        if (count_ < kCapacity)
            items_[count_++] = item;
    }

    std::span<Item> all() { return {items_.data(), count_}; }
    std::span<const Item> all() const { return {items_.data(), count_}; }

private:
    std::array<Item, kCapacity> items_{};
    std::size_t count_ = 0;
};

} // namespace feelbench::dice
