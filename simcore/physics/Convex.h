#pragma once

#include "simcore/physics/Math.h"

#include <span>

namespace feelbench {

/// The convex hull of a few points. It lives on the stack, so that collision tests allocate nothing.
class Convex {
public:
    static constexpr std::size_t kMaxPoints = 16;

    Convex() = default;
    explicit Convex(std::span<const Vec3> points);

    /// All that `shape` passes through on a straight move between two poses.
    static Convex swept(const Convex& shape, const Transform& from, const Transform& to);

    std::span<const Vec3> points() const { return {points_.data(), count_}; }
    const Vec3& lowest() const { return lowest_; }
    const Vec3& highest() const { return highest_; }

    bool overlaps(const Convex& other) const;

    /// The width of the gap between the two, or 0 if they overlap.
    float distanceTo(const Convex& other) const;

private:
    void add(const Vec3& point);

    std::array<Vec3, kMaxPoints> points_;
    std::size_t count_ = 0;
    Vec3 lowest_{BT_LARGE_FLOAT, BT_LARGE_FLOAT, BT_LARGE_FLOAT};
    Vec3 highest_ = -lowest_;
};

} // namespace feelbench
