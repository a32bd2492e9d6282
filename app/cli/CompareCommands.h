#pragma once

#include "simcore/games/Registry.h"

#include <optional>

namespace feelbench::cli {

/// Which runs `compare` and `report` are about.
struct QuestionArguments {
    std::string database;
    std::vector<std::string> names; ///< NAME or NAME@REVISION
    std::string game;               ///< If empty, it is found from the names and the database.
    std::string player;
    std::string cause;
    std::string since;
    std::string until;
    double horizon = 0; ///< s, or 0 for the longest that the data allow
    bool withEdited = false;
    bool withUnattended = false;
    bool json = false;
};

struct CompareArguments : QuestionArguments {};

struct ReportArguments : QuestionArguments {
    std::string output;
};

int run(const CompareArguments& arguments);
int run(const ReportArguments& arguments);

} // namespace feelbench::cli
