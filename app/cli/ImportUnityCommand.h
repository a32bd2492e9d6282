#pragma once

#include <string>

namespace feelbench::cli {

struct ImportUnityArguments {
    std::string path;
    std::string output;
    std::string scene;
    std::string name;
    bool json = false;
};

int run(const ImportUnityArguments& arguments);

} // namespace feelbench::cli
