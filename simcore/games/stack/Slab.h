#pragma once

#include <cmath>

namespace feelbench::stack {

enum class Axis { X, Z };

/// A stretch of one axis, in metres.
struct Span {
    double centre = 0;
    double size = 0;

    bool operator==(const Span&) const = default;
};

/// A layer, seen from above.
struct Slab {
    Span x;
    Span z;

    Span& along(Axis axis) { return axis == Axis::X ? x : z; }
    const Span& along(Axis axis) const { return axis == Axis::X ? x : z; }

    Slab moved(Axis axis, double offset) const {
        Slab slab = *this;
        slab.along(axis).centre += offset;
        return slab;
    }

    bool operator==(const Slab&) const = default;
};

/// The two parts of a block that lands off centre.
struct Cut {
    Slab kept;
    Slab offcut;
};

/// For a block of the top's size, `offset` from it along `axis`. The two must overlap.
inline Cut cut(const Slab& top, Axis axis, double offset) {
    const auto [centre, size] = top.along(axis);
    Cut parts{top, top};
    parts.kept.along(axis) = {centre + offset / 2, size - std::abs(offset)};
    parts.offcut.along(axis) = {centre + (offset + std::copysign(size, offset)) / 2, std::abs(offset)};
    return parts;
}

} // namespace feelbench::stack
