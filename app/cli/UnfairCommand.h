#pragma once

#include "app/cli/CompareCommands.h"
#include "app/core/Fairness.h"

namespace feelbench::cli {

struct UnfairArguments : QuestionArguments {
    std::int64_t limit = FairnessRequest::kUsualDeaths;
    double reactionTime = -1; ///< s, or negative for the player's own
};

int run(const UnfairArguments& arguments);

} // namespace feelbench::cli
