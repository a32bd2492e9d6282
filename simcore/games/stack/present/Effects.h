#pragma once

#include "simcore/base/Draw.h"
#include "simcore/games/stack/present/Box.h"
#include "simcore/games/stack/present/Look.h"

namespace feelbench::stack {

/// What comes and goes round the tower: falling pieces, the ripples of perfect drops and drifting specks.
class Effects {
public:
    void clear();

    /// `away` is the level direction in which it overhangs.
    void dropOffcut(const Box& offcut, const Vec3& away, Colour colour);
    void burst(const Box& layer, Colour colour, float speed, Draw draw);
    void ripple(const Box& layer, int perfectsInARow);

    void present(const Look& look, float seconds, Scene& scene);

    /// They fill a cylinder round `centre`, but keep their places as it rises.
    void presentMotes(const Look& look, const Vec3& centre, float seconds, Scene& scene);

private:
    struct Piece {
        Box box;
        Vec3 velocity;
        Vec3 spin; ///< rad/s
        Colour colour;
        float opacity = 0.99f;
    };

    struct Ripple {
        Box layer;
        float age = 0; ///< s. It is negative until the ripple starts.
    };

    std::vector<Piece> pieces_;
    std::vector<Ripple> ripples_;
    double drift_ = 0; ///< m
};

} // namespace feelbench::stack
