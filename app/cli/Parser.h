#pragma once

#include "app/cli/Commands.h"

#include <span>

namespace feelbench::cli {

/// Runs the command that the words after the program's name ask for, or prints help or the version.
/// Returns the exit status. Throws InputError for bad usage.
int parseAndRun(const Program& program, std::span<const std::string> words);

} // namespace feelbench::cli
