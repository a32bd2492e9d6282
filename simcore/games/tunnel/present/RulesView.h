#pragma once

#include "simcore/games/tunnel/Race.h"
#include "simcore/games/tunnel/present/CollidersView.h"

namespace feelbench::tunnel {

/// The overlay of what is otherwise unseen: where each spawn rule acts, the guaranteed path, and colliders.
class RulesView {
public:
    RulesView();

    void present(const Race& race, const View& view, Scene& scene);

private:
    MeshPtr triangle_;
    CollidersView colliders_;
};

} // namespace feelbench::tunnel
