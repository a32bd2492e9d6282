#pragma once

#include "presets/unity/survey/Survey.h"

/// Brings a game's description up to date with its project, which changes under its presets.
namespace feelbench::unity {

/// Gives each offer that is a parameter already its key and its default, and limits and choices that still
/// take in all that presets may hold. Returns the parameters that no offer stands for, marked as gone.
std::vector<ProjectParam> reconcile(Survey& survey, const GameFile& game);

} // namespace feelbench::unity
