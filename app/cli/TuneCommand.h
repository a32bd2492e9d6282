#pragma once

#include "app/cli/Commands.h"

namespace feelbench::cli {

struct TuneArguments {
    PresetArguments preset;
    std::vector<std::string> ranges;  ///< KEY=LOW:HIGH
    std::vector<std::string> targets; ///< PLAYER.METRIC=VALUE
    std::string output;
    std::string name;
    double tolerancePercent = 5;
    Seed seed = 1;
    double maxSeconds = BatchRequest::kUsualSeconds;
    int jobs = 1;
    bool json = false;
};

int run(const TuneArguments& arguments);

} // namespace feelbench::cli
