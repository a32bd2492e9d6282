#pragma once

#include "simcore/base/InputError.h"

#include <string>

namespace feelbench::csv {

/// What is wrong or doubtful in a log. The command line adds the flags that may put it right, and the window
/// shows their controls.
struct Problem {
    std::string text;
    std::string flags{};          ///< "--dates dmy or mdy"
    bool needsRareOption = false; ///< One that few logs need, which the window folds away.

    std::string withFlags() const { return flags.empty() ? text : text + " (" + flags + ')'; }
};

/// A problem that keeps a cell, a row or a file from being read.
class ProblemError : public InputError {
public:
    explicit ProblemError(Problem cause) : InputError(cause.withFlags()), problem(std::move(cause)) {}

    Problem problem;
};

inline Problem problemOf(const InputError& error) {
    const auto* known = dynamic_cast<const ProblemError*>(&error);
    return known != nullptr ? known->problem : Problem{error.what()};
}

} // namespace feelbench::csv
