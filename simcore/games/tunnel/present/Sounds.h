#pragma once

#include "simcore/scene/Scene.h"

namespace feelbench::tunnel {

struct Sounds {
    std::shared_ptr<const Clip> music;
    std::shared_ptr<const Clip> chime;
    std::shared_ptr<const Clip> jolt;
    std::shared_ptr<const Clip> crash;
};

/// Synthesised on first use.
const Sounds& sounds();

} // namespace feelbench::tunnel
