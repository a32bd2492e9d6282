#pragma once

#include "app/cli/Commands.h"

namespace feelbench::cli {

struct CalibrateArguments {
    PresetArguments preset;
    std::string database;
    std::string output;
    std::string name = "calibrated";
    std::string player;
    std::string person;
    Seed seed = 1;
    int jobs = 1;
    bool json = false;
};

int run(const CalibrateArguments& arguments);

} // namespace feelbench::cli
