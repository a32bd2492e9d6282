#pragma once

#include "presets/Preset.h"

namespace feelbench::unity {

/// A value that is in the asset, but will not reach the game as it is.
struct Shortfall {
    /// The most surprising first.
    enum class Kind { Withheld, NeedsScript, Inexact, MaybeInexact, NoField };

    Kind kind;
    std::string preset;
    const Param* param;
    double value;
    std::string reason;
};

/// Of the values that differ from the project's own. Without a project, from the defaults, and only what is
/// known of every project.
std::vector<Shortfall> shortfallsOf(const Preset& preset, const ProjectLink* project);

} // namespace feelbench::unity
