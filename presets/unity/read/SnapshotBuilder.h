#pragma once

#include "presets/unity/read/Scripts.h"
#include "simcore/unity/Snapshot.h"

namespace feelbench::unity {

/// See Project::read.
Snapshot buildSnapshot(const Folder& folder, const Scripts& scripts, const std::filesystem::path& file,
                       const std::stop_token& stop);

} // namespace feelbench::unity
