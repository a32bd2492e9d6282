#pragma once

#include "simcore/scene/Scene.h"

namespace feelbench::dice {

struct Sounds {
    std::array<std::shared_ptr<const Clip>, 3> impacts; ///< By Surface.
    std::array<std::shared_ptr<const Clip>, 3> endings; ///< By Ending.
};

/// Made on first use.
const Sounds& sounds();

} // namespace feelbench::dice
