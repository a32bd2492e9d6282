#pragma once

#include "app/cli/Commands.h"

namespace feelbench::cli {

/// Each requirement names its own player.
struct CheckArguments : SimulateArguments {
    CheckArguments() { player = Bot().name; }

    std::vector<std::string> requirements;
};

int run(const CheckArguments& arguments);

} // namespace feelbench::cli
