#pragma once

#include "presets/games/GameFile.h"
#include "presets/unity/ProjectLink.h"
#include "simcore/run/GameDescription.h"

namespace feelbench::unity {

/// One of Unity's own components or settings, and not a script.
bool isBuiltInRole(std::string_view role);

/// The C# table of where each value goes: to the fields of `project`, or if that is null, to the first of
/// its declared spellings that the scene turns out to have.
std::string wiringClass(const GameDescription& game, const ProjectLink* project);

/// The indices of the parameters that reach the project. Prefabs come first, so that a scene's own values are
/// set after those that it inherits.
std::vector<std::size_t> orderOfSetting(const GameFile& game);

/// The C# that makes the Target of an added game's field.
std::string targetOf(const ProjectParam& one);

} // namespace feelbench::unity
