#pragma once

#include "presets/unity/read/Document.h"

namespace feelbench::unity {

struct Override {
    std::int64_t target = 0; ///< A file id in the source prefab.
    Leaf leaf;
};

/// What a prefab instance says, in the layout of any version of Unity.
struct Instance {
    explicit Instance(const Record& record);

    std::int64_t id = 0;
    std::string sourceGuid;
    std::int64_t parent = 0; ///< A transform's file id.
    std::vector<Override> overrides;
    std::vector<std::int64_t> removed; ///< Components and game objects.
};

void applyOverride(Record& record, Leaf leaf);

} // namespace feelbench::unity
