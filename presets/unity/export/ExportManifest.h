#pragma once

#include "presets/unity/ProjectLink.h"

namespace feelbench::unity {

/// What earlier exports wrote to a folder. It is kept there, so that it travels with the Unity project.
struct ExportManifest {
    static constexpr std::string_view kFileName = "FeelbenchExport.json";

    std::map<std::string, std::string> fingerprints; ///< By a script's path, or an asset's game and preset.
    std::map<std::string, ProjectLink> projects;     ///< By game.

    /// Nothing if it is damaged, or some other file.
    static std::optional<ExportManifest> parse(std::string_view text);
    std::string text() const;
};

} // namespace feelbench::unity
