#pragma once

#include "simcore/games/stack/present/Box.h"
#include "simcore/games/stack/present/Look.h"
#include "simcore/scene/Presenter.h"

namespace feelbench::stack {

/// Looks at the top of the tower and rises with it. The player's orbit and zoom outlast a run.
class OrbitCamera {
public:
    void snapTo(const Vec3& top) { lookedAt_ = followed_ = top; }

    Camera follow(const Look::Camera& look, const Vec3& top, const Moment& moment, float seconds);

private:
    Vec3 lookedAt_{0, 0, 0};
    Vec3 followed_{0, 0, 0};
    float orbit_ = 0; ///< radians
    float zoom_ = 0;  ///< degrees
};

/// A slab that faces the camera and frames the HUD's panel, whatever the field of view.
Box cardBefore(const Camera& camera);

} // namespace feelbench::stack
