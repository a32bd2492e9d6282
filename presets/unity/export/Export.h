#pragma once

#include "presets/unity/export/Shortfalls.h"

namespace feelbench::unity {

struct ExportFile {
    enum class State {
        New,
        Changed,
        Unchanged,
        Edited, ///< It has been changed since it was exported.
        Foreign ///< No export is known to have written it.
    };

    std::filesystem::path path;
    std::string text;
    State state = State::New;

    bool needsPermission() const { return state == State::Edited || state == State::Foreign; }
    bool operator==(const ExportFile&) const = default;
};

struct ExportRequest {
    std::vector<Preset> presets;
    std::filesystem::path folder;

    /// A preset whose project the export is for. Without one, each game's project is that of the first of
    /// `presets` to have one, or else the one that the folder was last exported for.
    std::optional<Preset> target{};
};

struct ExportPlan {
    std::vector<ExportFile> files; ///< In the order in which to write them.
    std::vector<Shortfall> shortfalls;
    std::vector<std::string> projects; ///< The names of those whose fields are used.
};

/// Only reads the folder. Throws InputError.
ExportPlan planExport(const ExportRequest& request);

/// Writes the files that differ, those that need permission too.
void writeExport(const ExportPlan& plan);

} // namespace feelbench::unity
