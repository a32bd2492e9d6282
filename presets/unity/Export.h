#pragma once

#include "presets/Preset.h"

namespace feelbench::unity {

struct ExportFile {
    std::filesystem::path path;
    std::string text;
    bool unchanged = false; ///< The file on disk holds this text already.
    bool foreign = false;   ///< It would replace a file that Feelbench did not write.
};

/// GameBalance.asset, GameBalance.cs and their .meta files. The GUIDs of .meta files already in the
/// folder are kept, because a new one would break every reference in the user's project.
std::vector<ExportFile> planExport(const Preset& preset, const std::filesystem::path& folder);

/// Writes the files that differ, foreign ones too.
void writeExport(const std::vector<ExportFile>& files);

} // namespace feelbench::unity
