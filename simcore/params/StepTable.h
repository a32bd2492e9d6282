#pragma once

#include <string>
#include <vector>

namespace feelbench {

/// Says that some parameters, named by their keys, are a table of multipliers that change in steps as a
/// run goes on, so that an editor can draw them. Before the first step, every multiplier is 1.
struct StepTable {
    struct Step {
        std::string start;
        std::vector<std::string> levels; ///< One for each of `multipliers`.
    };

    std::string count; ///< How many of `steps` are in use.
    std::string axis;  ///< A choice of what a start counts: seconds if it is 0, and otherwise the score.
    std::string blend; ///< Seconds over which a step comes in.
    std::vector<std::string> multipliers; ///< Their labels, localised.
    std::vector<Step> steps;
};

} // namespace feelbench
