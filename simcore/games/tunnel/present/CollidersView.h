#pragma once

#include "simcore/games/tunnel/Course.h"
#include "simcore/games/tunnel/present/View.h"
#include "simcore/scene/Scene.h"

namespace feelbench::tunnel {

/// Outlines the very shapes that the simulation tests against each other.
class CollidersView {
public:
    void present(const Course& course, const ItemField& items, const View& view, Scene& scene);

private:
    void fit(const Course& course);

    Tuning::ItemSizes sizes_;
    CarShape shape_;
    MeshPtr obstacle_;
    MeshPtr gate_;
    MeshPtr car_;
};

} // namespace feelbench::tunnel
