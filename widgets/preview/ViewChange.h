#pragma once

namespace feelbench {

/// What the mouse has asked of a game's camera.
struct ViewChange {
    float orbit = 0; ///< Radians, positive for a drag to the right.
    float zoom = 0;  ///< Notches of the wheel, positive toward the scene.
};

} // namespace feelbench
