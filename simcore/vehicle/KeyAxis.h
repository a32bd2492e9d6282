#pragma once

#include "simcore/physics/Math.h"

namespace feelbench {

/// Moves an axis toward `key`, which is -1, 0 or 1, as Unity's Input.GetAxis does. `keys` has a
/// `sensitivity` and a `returnSpeed` in 1/s, and says whether the opposite key makes it `snap` to zero.
constexpr float smoothedAxis(float axis, float key, const auto& keys, float seconds) {
    if (keys.snap && key * axis < 0)
        axis = 0;
    return moveToward(axis, key, (key == 0 ? keys.returnSpeed : keys.sensitivity) * seconds);
}

} // namespace feelbench
