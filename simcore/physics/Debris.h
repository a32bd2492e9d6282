#pragma once

#include "simcore/physics/Math.h"

#include <memory>
#include <span>
#include <vector>

namespace feelbench {

/// Boxes that tumble over a patch of ground in a Bullet world of their own. For presentation only.
class Debris {
public:
    struct Piece {
        Transform pose;
        Vec3 size;
        Vec3 velocity;
        Vec3 spin;
    };

    /// `ground` has three corners to a triangle.
    Debris(std::span<const Piece> pieces, std::span<const Vec3> ground, float gravity);
    ~Debris();

    void advance(float seconds);

    /// Interpolated between the world's fixed steps.
    Transform poseOf(std::size_t piece) const;

private:
    struct World;
    std::unique_ptr<World> world_;
};

} // namespace feelbench
