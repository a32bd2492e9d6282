#pragma once

#include "simcore/scene/Scene.h"

namespace feelbench::stack {

struct Sounds {
    std::shared_ptr<const Clip> music;
    std::shared_ptr<const Clip> cut;
    std::shared_ptr<const Clip> miss;
    std::shared_ptr<const Clip> pop;
    std::vector<std::shared_ptr<const Clip>> scale; ///< Three octaves of C major, rising.

    /// One note higher for each, until the scale runs out.
    const std::shared_ptr<const Clip>& perfect(int inARow) const {
        return scale[std::min<std::size_t>(inARow, scale.size()) - 1];
    }
};

/// Made on first use.
const Sounds& sounds();

} // namespace feelbench::stack
