#pragma once

#include "simcore/games/tunnel/Tuning.h"
#include "simcore/physics/Math.h"

#include <vector>

namespace feelbench::tunnel {

inline float radiusOf(const Tuning::World& world) {
    return static_cast<float>(world.columns) * world.scale / 2;
}

inline float ringSpacingOf(const Tuning::World& world) {
    return (world.ringScale > 0 ? world.ringScale : world.scale) * std::numbers::pi_v<float>;
}

/// A place on the wall. Doubles keep an hour into a run as precise as its start.
struct WallPoint {
    double along = 0; ///< Metres from the start.
    double angle = 0; ///< Radians from the bottom, positive toward +x.
};

/// The tunnel's wall, as a pure function of ring and column.
///
/// Rings are numbered from the start of the run, and a piece's last ring is the next piece's first, so
/// there is no seam to close. Column 0 is at +x, and column 3/4 of the way round is the bottom.
/// Each cell is two triangles that meet on the diagonal from (ring, column) to (ring + 1, column + 1),
/// or on the other one.
class Terrain {
public:
    /// The first `prebuiltMetres` go in a table, up to 16 MB. The rest is worked out when asked for.
    Terrain(const Tuning::World& world, double prebuiltMetres);

    int columns() const { return world_.columns; }
    int cellsPerPiece() const { return world_.cells; }
    bool hasOtherDiagonal() const { return world_.otherDiagonal; }
    float radius() const { return radius_; }
    float ringSpacing() const { return ringSpacing_; }
    double pieceLength() const { return static_cast<double>(ringSpacing_) * world_.cells; }

    std::int64_t ringAt(double along) const { return floorToInt(along * ringsPerMetre_); }
    double alongOf(std::int64_t ring) const { return static_cast<double>(ring) * ringSpacing_; }
    int columnAt(double angle) const;
    double angleOf(int column) const { return wrapped(column / columnsPerRadian_ + kFullTurn / 4); }

    /// The unit vector from the axis to a column, from 0 to `columns()` inclusive.
    const Vec3& outward(int column) const { return outward_[column]; }

    /// How far a vertex has moved toward the axis. Behind the start, the tunnel mirrors what lies ahead.
    float rise(std::int64_t ring, int column) const {
        const auto index = static_cast<std::size_t>(std::abs(ring) * world_.columns + column);
        return index < table_.size() ? table_[index] : computeRise(std::abs(ring), column);
    }

    /// The vertex, at z = 0. `column` may be `columns()`.
    Vec3 vertex(std::int64_t ring, int column) const {
        return outward_[column] * (radius_ - rise(ring, column == world_.columns ? 0 : column));
    }

    /// The distance from the axis to the surface.
    float radiusAt(const WallPoint& point) const;

private:
    float computeRise(std::int64_t ring, int column) const;
    float unblendedRise(std::int64_t piece, int ringInPiece, int column) const;

    Tuning::World world_;
    float radius_;
    float ringSpacing_;
    double ringsPerMetre_;
    double columnsPerRadian_;
    std::vector<Vec3> outward_;
    std::vector<float> table_;
};

} // namespace feelbench::tunnel
