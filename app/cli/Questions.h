#pragma once

#include "app/cli/CompareCommands.h"
#include "app/core/Question.h"

namespace feelbench::cli {

/// What the arguments ask, once for each player whom they leave open. Without names, it is about all presets.
/// Throws InputError, with the choices, for a name, revision or player that has no runs.
std::vector<Question> questionsOf(const QuestionArguments& arguments, std::span<const StoredSeries> stored);

} // namespace feelbench::cli
