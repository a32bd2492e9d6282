#pragma once

#include "simcore/games/tunnel/Race.h"
#include "simcore/games/tunnel/present/Look.h"
#include "simcore/games/tunnel/present/View.h"
#include "simcore/scene/Scene.h"

#include <deque>

namespace feelbench::tunnel {

/// Marks that the rear wheels leave in a hard turn or a slide. They are kept in the tunnel's axes, so they
/// stay on the ground that they were laid on.
class SkidMarks {
public:
    SkidMarks();

    void observe(const Race& race, const Look& look);
    void clear() { marks_.clear(); }
    std::size_t count() const { return marks_.size(); }

    /// `behind` is how many metres behind the car are in view.
    void present(const Look& look, const View& view, double behind, Scene& scene);

private:
    struct Mark {
        double origin; ///< Metres along the tunnel.
        Transform pose;
        float slip; ///< m/s
    };

    MeshPtr mesh_;
    std::deque<Mark> marks_;
    float untilNext_ = 0; ///< s
};

/// Blades of grass that the rear wheels throw up.
class GrassSpray {
public:
    GrassSpray();

    void observe(const Race& race, const Look& look);
    void clear() { blades_.clear(); }
    void present(const Look& look, const View& view, float seconds, Scene& scene);

private:
    struct Blade {
        double origin; ///< Metres along the tunnel.
        Vec3 start;
        Vec3 velocity;
        Vec3 fall;
        Draw look;
        float age = 0;
    };

    MeshPtr mesh_;
    std::deque<Blade> blades_;
    float owed_ = 0;
    std::uint64_t thrown_ = 0;
};

} // namespace feelbench::tunnel
