#pragma once

#include "simcore/scene/Scene.h"

namespace feelbench::arena {

struct Sounds {
    using ClipPtr = std::shared_ptr<const Clip>;

    std::vector<ClipPtr> engine; ///< Loops, from idling to the end of a gear.
    ClipPtr thud;
    ClipPtr scored;
    ClipPtr scoredOn;
    ClipPtr tick;
    ClipPtr horn;
};

/// Synthesised on first use.
const Sounds& sounds();

} // namespace feelbench::arena
