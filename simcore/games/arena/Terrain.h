#pragma once

#include "simcore/games/arena/Tuning.h"
#include "simcore/physics/Math.h"

namespace feelbench::arena {

/// A square height map about the origin. Each cell is two triangles, which are both driven on and drawn.
class Terrain {
public:
    static constexpr int kCells = 56; ///< Along each side.

    struct Surface {
        float height;
        Vec3 normal; ///< Scaled so that y is 1.
    };

    explicit Terrain(const Tuning::World& world);

    /// Both indices are from 0 to kCells. A cell's diagonal runs from (column, row) to the next of both.
    Vec3 vertex(int column, int row) const;

    Surface under(const Vec3& point) const;
    Vec3 dropped(const Vec3& point) const { return {point.x(), under(point).height, point.z()}; }

private:
    float heightAt(int column, int row) const { return heights_[row * (kCells + 1) + column]; }

    float cellSize_;
    std::vector<float> heights_;
};

} // namespace feelbench::arena
