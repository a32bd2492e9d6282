#pragma once

#include "app/cli/Commands.h"

namespace feelbench::cli {

struct ExploreArguments : SimulateArguments {
    std::vector<std::string> variations;
    std::string metric;  ///< If empty, the game's first.
    bool dryRun = false; ///< Only say what it would cost.
};

struct SweepArguments : ExploreArguments {};

struct SensitivityArguments : ExploreArguments {
    std::int64_t points = 0;
};

int run(const SweepArguments& arguments);
int run(const SensitivityArguments& arguments);

} // namespace feelbench::cli
