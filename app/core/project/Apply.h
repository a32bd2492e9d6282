#pragma once

#include "app/core/project/ApplyPlan.h"
#include "app/core/workspace/Workspace.h"

#include <set>

/// Writes a preset's values into its project's own files. Planning only reads. Bad input throws
/// InputError.
namespace feelbench {

struct ApplyRequest {
    Preset preset;
    Workspace workspace;
    std::filesystem::path project;
    std::set<std::size_t>
        named{}; ///< Parameters that were asked for by name, which become overrides if need be.
};

ApplyPlan planApply(const ApplyRequest& request, const std::stop_token& stop = {});

/// Of the last apply to that project. Files that are still as it left them get their old bytes back. If any
/// has been saved since, only the values are set back.
ApplyPlan planUndo(const std::filesystem::path& project, const std::stop_token& stop = {});

/// Writes all of the files or none, conflicts too, and then notes the new values in the game's description.
void carryOut(const ApplyPlan& plan, const Workspace& workspace);

} // namespace feelbench
