#pragma once

#include "app/core/workspace/Workspace.h"

/// Where projects are on this computer. That is in the user's settings, so somebody else's workspace or
/// preset file cannot point at a folder to write to.
namespace feelbench {

/// What a folder is remembered for.
struct ProjectKey {
    std::filesystem::path owner; ///< A workspace, or the folder of a preset file.
    std::string name;

    static ProjectKey ofGame(const Workspace& workspace, const std::string& id) {
        return {workspace.folder, id};
    }
    /// `folder` holds the preset's file. One that was imported from no project shares its game's.
    static ProjectKey ofPreset(const Preset& preset, const Workspace& workspace,
                               const std::filesystem::path& folder);
    static ProjectKey ofLastApply(const Workspace& workspace) { return {workspace.folder, "(last apply)"}; }
};

/// Any other setting that is kept in the same way.
std::optional<std::string> rememberedText(const ProjectKey& key);
void rememberText(const ProjectKey& key, std::string_view text);

std::optional<std::filesystem::path> rememberedProject(const ProjectKey& key);
/// Throws std::runtime_error.
void rememberProject(const ProjectKey& key, const std::filesystem::path& project);

} // namespace feelbench
