#pragma once

#include "simcore/games/arena/Round.h"
#include "simcore/games/arena/present/Look.h"
#include "simcore/scene/Scene.h"

#include <deque>

namespace feelbench::arena {

/// Skid marks, dust and sparks.
class Effects {
public:
    Effects();

    void clear();
    void observe(const Round& round, const Look& look);
    void present(float seconds, Scene& scene);

private:
    struct Particle {
        Vec3 position;
        Vec3 velocity;
        Colour colour;
        float size;   ///< m
        float weight; ///< m/s² at which it falls
        float age = 0;
    };

    void skid(const Venue& venue, const Car& car, Colour ground);
    Vec3 scatter();

    MeshPtr chip_;
    MeshPtr patch_;
    std::deque<Instance> marks_;
    std::deque<Particle> particles_; ///< The oldest first.
    std::uint64_t draws_ = 0;
};

} // namespace feelbench::arena
