#pragma once

#include "simcore/games/stack/Slab.h"
#include "simcore/physics/Math.h"
#include "simcore/scene/Scene.h"

namespace feelbench::stack {

/// Everything in Stack's picture is one of these.
struct Box {
    Transform pose = Transform::getIdentity();
    Vec3 size{1, 1, 1};

    /// The upper face of the base, layer 0, is at y = 0.
    static Box ofLayer(const Slab& slab, int layer, float layerHeight);

    Box blendedWith(const Box& other, float share) const;

    /// Lit if the colour is opaque, and otherwise see-through.
    void draw(Colour colour, Scene& scene) const;

    /// See-through, with all faces alike.
    void drawGlowing(Colour colour, Scene& scene) const;

    /// A level frame of bars round its foot.
    void drawOutline(float thickness, Colour colour, Scene& scene) const;
};

Lighting lightingUnder(Colour sky, float cameraDistance);

} // namespace feelbench::stack
