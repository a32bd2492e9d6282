#pragma once

#include "simcore/games/dice/present/Look.h"
#include "simcore/scene/MeshBuilder.h"

namespace feelbench::dice {

/// Specks that impacts throw up.
class Dust {
public:
    /// `strength` is from 0 to 1.
    void raise(const Vec3& point, float strength, const Look& look);
    void clear() { specks_.clear(); }
    void present(const Look& look, float elapsed, Scene& scene);

private:
    struct Speck {
        Vec3 position;
        Vec3 velocity;
        float size = 0;
        float age = 0; ///< As a share of its life.
    };

    std::vector<Speck> specks_;
    std::uint64_t raised_ = 0;
};

} // namespace feelbench::dice
